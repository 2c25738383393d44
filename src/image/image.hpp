#pragma once

#include <cstddef>
#include <cstdint>

#include "base/bytes.hpp"
#include "base/rgb.hpp"

namespace rayreel {

/// `channels` is 1 for 8-bit gray, which keeps a colour's red, or 3 for 8-bit RGB.
struct ImageFormat {
    int width = 0;
    int height = 0;
    int channels = 1;

    std::size_t row_bytes() const { return static_cast<std::size_t>(width) * channels; }
    std::size_t bytes() const { return row_bytes() * height; }

    friend bool operator==(const ImageFormat&, const ImageFormat&) = default;
};

/// Pixels, row after row from the top, with no padding.
struct Image {
    ImageFormat format;
    Bytes pixels;

    /// Keeps the memory, and leaves the pixels unspecified.
    void reshape(ImageFormat new_format) {
        format = new_format;
        pixels.resize(format.bytes());
    }

    std::uint8_t* row(int y) { return &pixels[y * format.row_bytes()]; }
    const std::uint8_t* row(int y) const { return &pixels[y * format.row_bytes()]; }

    Rgb at(int x, int y) const {
        const std::uint8_t* pixel = row(y) + x * format.channels;
        return format.channels == 1 ? Rgb::gray(*pixel) : Rgb(pixel[0], pixel[1], pixel[2]);
    }
};

}  // namespace rayreel
