#include "check/compare.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace rayreel {

namespace {

int gap_between(Rgb a, Rgb b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

}  // namespace

Difference compare(const Image& a, const Image& b, int tolerance) {
    Difference difference;
    if (a.pixels == b.pixels) return difference;
    const int width = a.format.width;
    std::vector<Rgb> row_a(width);
    std::vector<Rgb> row_b(width);
    for (int y = 0; y < a.format.height; ++y) {
        unpack_row(a, y, row_a.data());
        unpack_row(b, y, row_b.data());
        if (std::memcmp(row_a.data(), row_b.data(), width * sizeof(Rgb)) == 0) continue;
        for (int x = 0; x < width; ++x) {
            const int gap = gap_between(row_a[x], row_b[x]);
            if (gap > tolerance) ++difference.pixels;
            if (gap > difference.largest) difference = {difference.pixels, gap, x, y};
        }
    }
    return difference;
}

Image amplified_difference(const Image& a, const Image& b, int tolerance) {
    Image image;
    image.reshape({a.format.width, a.format.height, 3});
    for (int y = 0; y < a.format.height; ++y) {
        for (int x = 0; x < a.format.width; ++x) {
            const Rgb colour = a.at(x, y);
            const int gap = gap_between(colour, b.at(x, y));
            image.set(
                x, y,
                gap > tolerance ? Rgb(255, std::min(255, 16 * gap), 0) : Rgb::gray(colour[1] / 4));
        }
    }
    return image;
}

bool is_opaque(const Image& image) {
    if (image.format.channels < 4) return true;
    std::uint8_t all = 0xff;
    for (std::size_t i = 3; i < image.pixels.size(); i += 4) all &= image.pixels[i];
    return all == 0xff;
}

}  // namespace rayreel
