#pragma once

#include <functional>
#include <ostream>

#include "base/file.hpp"
#include "image/image.hpp"

namespace rayreel {

/// Decodes an 8-bit PNG with libpng, which shares no code with rayreel. Throws on any error or
/// warning. A palette is expanded, and alpha is dropped.
Image decode_with_libpng(ByteView png);
Image load_png(const Path& path);

/// Writes, with libpng, a picture whose pixel at (x, y) is `paint(x, y)`, with channel 3 its
/// opacity.
void save_png(const Path& path, int width, int height, const std::function<Rgb(int, int)>& paint);

/// The size of the file that libpng makes at its default level, 6.
std::size_t libpng_size(const Image& image);

struct Gap {
    int pixels = 0;
    int largest = 0;
};

/// How two pictures of one size differ.
Gap gap_between(const Image& a, const Image& b);

inline std::ostream& operator<<(std::ostream& out, Rgb colour) {
    return out << "rgb(" << +colour[0] << ", " << +colour[1] << ", " << +colour[2] << ")";
}

}  // namespace rayreel
