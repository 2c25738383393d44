#include "image/image.hpp"

#include <algorithm>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

template <int kChannels>
[[gnu::always_inline]] inline void unpack(const std::uint8_t* __restrict row, int width,
                                          Rgb* __restrict out) {
    for (int x = 0; x < width; ++x) {
        out[x].bits =
            Rgb::from_channels<kChannels>([&](int c) { return row[kChannels * x + c]; }).bits;
    }
}

RAYREEL_VECTORISED void unpack_any(const Image& image, int y, Rgb* out) {
    const auto [width, height, channels] = image.format;
    if (channels == 1) unpack<1>(image.row(y), width, out);
    if (channels == 3) unpack<3>(image.row(y), width, out);
    if (channels == 4) unpack<4>(image.row(y), width, out);
}

}  // namespace

void unpack_row(const Image& image, int y, Rgb* out) {
    unpack_any(image, y, out);
}

void Image::fill(Box box, Rgb colour) {
    if (box.width <= 0 || box.height <= 0) return;
    for (int x = 0; x < box.width; ++x) set(box.x + x, box.y, colour);
    for (int y = 1; y < box.height; ++y) {
        std::memcpy(pixel(box.x, box.y + y), pixel(box.x, box.y), box.width * format.channels);
    }
}

void shrink_into(const Image& source, Image& target, Box box) {
    const auto [width, height, channels] = source.format;
    std::vector<std::uint32_t> sums(source.format.row_bytes());
    for (int y = 0; y < box.height; ++y) {
        const int top = y * height / box.height;
        const int bottom = (y + 1) * height / box.height;
        std::ranges::fill(sums, 0);
        for (int row = top; row < bottom; ++row) {
            std::ranges::transform(sums, std::span(source.row(row), sums.size()), sums.begin(),
                                   std::plus());
        }
        for (int x = 0; x < box.width; ++x) {
            const int left = x * width / box.width;
            const int right = (x + 1) * width / box.width;
            const std::uint64_t area = (right - left) * (bottom - top);
            const auto mean = [&, stride = channels](int c) {
                std::uint64_t sum = area / 2;
                for (int column = left; column < right; ++column) sum += sums[column * stride + c];
                return sum / area;
            };
            target.set(box.x + x, box.y + y,
                       channels == 1 ? Rgb::from_channels<1>(mean) : Rgb::from_channels<3>(mean));
        }
    }
}

}  // namespace rayreel
