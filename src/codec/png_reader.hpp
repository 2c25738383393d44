#pragma once

#include <memory>

#include "base/bytes.hpp"
#include "image/image.hpp"

struct spng_ctx;

namespace rayreel {

/// Decodes any type of PNG, and verifies every checksum. Throws an InputError that says what is
/// wrong with the file.
class PngReader {
public:
    /// Decodes only the header.
    explicit PngReader(ByteView file);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Gives 8-bit gray, RGB, or RGBA where the file can hold transparency. Reuses the memory.
    void decode(Image& image);

private:
    Bytes essentials_;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context_;
    int width_ = 0;
    int height_ = 0;
};

}  // namespace rayreel
