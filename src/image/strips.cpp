#include "image/strips.hpp"

#include <array>
#include <cstring>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

using Vector = std::uint8_t __attribute__((vector_size(16)));

/// Turns each 4 colours into `step` bytes by `pack`. A store takes 16 bytes or 32, and the next one
/// covers what is too much.
template <class Pack>
[[gnu::always_inline]] inline void pack_fours(const Rgb* colours, int fours, int step,
                                              std::uint8_t* row, Pack pack) {
    for (int i = 0; i < fours; ++i) {
        Vector four;
        std::memcpy(&four, colours + 4 * i, sizeof four);
        const auto bytes = pack(four);
        std::memcpy(row + step * i, &bytes, sizeof bytes);
    }
}

/// For the usual strips, of 1 or 2 pixels.
RAYREEL_VECTORISED void paint_fours(const Rgb* colours, int strip_width, int fours, int channels,
                                    std::uint8_t* __restrict row) {
    if (channels == 1 && strip_width == 1) {
        for (int i = 0; i < 4 * fours; ++i) row[i] = colours[i].bits;
    } else if (channels == 1) {
        for (int i = 0; i < 4 * fours; ++i) row[2 * i] = row[2 * i + 1] = colours[i].bits;
    } else if (strip_width == 1) {
        pack_fours(colours, fours, 12, row, [](Vector v) {
            return __builtin_shufflevector(v, v, 0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0,
                                           0);
        });
    } else {
        pack_fours(colours, fours, 24, row, [](Vector v) {
            return std::array{
                __builtin_shufflevector(v, v, 0, 1, 2, 0, 1, 2, 4, 5, 6, 4, 5, 6, 8, 9, 10, 8),
                __builtin_shufflevector(v, v, 9, 10, 12, 13, 14, 12, 13, 14, 0, 0, 0, 0, 0, 0, 0,
                                        0)};
        });
    }
}

RAYREEL_VECTORISED void double_each(const Rgb* colours, int count, Rgb* __restrict out) {
    for (int i = 0; i < count; ++i) out[2 * i].bits = out[2 * i + 1].bits = colours[i].bits;
}

/// Two channels at a time, which leaves 16 bits for the sum of each.
[[gnu::always_inline]] inline void average_groups(const Rgb* colours, int count, int groups,
                                                  Rgb* __restrict means) {
    const ColourMean mean_of(count);
    for (int group = 0; group < groups; ++group) {
        std::uint32_t red_and_blue = 0;
        std::uint32_t green = 0;
        for (int i = 0; i < count; ++i) {
            red_and_blue += colours[group * count + i].bits & 0xff00ff;
            green += colours[group * count + i][1];
        }
        means[group].bits = mean_of(red_and_blue & 0xffff, green, red_and_blue >> 16).bits;
    }
}

/// The loop is vectorised only where the count is a constant.
RAYREEL_VECTORISED void average_any_groups(const Rgb* colours, int count, int groups, Rgb* means) {
    switch (count) {
        case 2: return average_groups(colours, 2, groups, means);
        case 3: return average_groups(colours, 3, groups, means);
        case 4: return average_groups(colours, 4, groups, means);
        default: return average_groups(colours, count, groups, means);
    }
}

}  // namespace

void average_neighbours(std::span<const Rgb> colours, int count, Rgb* means) {
    average_any_groups(colours.data(), count, static_cast<int>(colours.size()) / count, means);
}

void paint_strips(const Rgb* colours, int strip_width, Image& image, int y) {
    const int width = image.format.width;
    constexpr int kSparePixels = 3;
    const int fours = strip_width <= 2 ? at_least(width - kSparePixels, 0) / (4 * strip_width) : 0;
    paint_fours(colours, strip_width, fours, image.format.channels, image.row(y));
    for (int strip = 4 * fours, x = strip * strip_width; x < width; ++strip) {
        for (const int end = at_most(x + strip_width, width); x < end; ++x)
            image.set(x, y, colours[strip]);
    }
}

void widen_strips(Rgb* colours, int strip_width, int width) {
    if (strip_width == 1) return;
    thread_local std::vector<Rgb> strips;
    strips.assign(colours, colours + (width + strip_width - 1) / strip_width);
    const int pairs = strip_width == 2 ? width / 2 : 0;
    double_each(strips.data(), pairs, colours);
    for (int strip = pairs, x = 2 * pairs; x < width; ++strip, x += strip_width)
        std::fill_n(colours + x, std::min(strip_width, width - x), strips[strip]);
}

}  // namespace rayreel
