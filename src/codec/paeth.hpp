#pragma once

#include <cstdint>

#include "base/rgb.hpp"
#include "base/vectorised.hpp"

namespace rayreel {

/// The number of PNG's Paeth filter, which starts each row (PNG specification, section 9).
constexpr std::uint8_t kPaethFilter = 4;

/// For each byte, the bytes that it is predicted from.
struct Neighbours {
    const Rgb* left;
    const Rgb* above;
    const Rgb* corner;
};

/// Writes `count` colours less their predictions. It stays within 8 bits, which doubles the lanes.
[[gnu::always_inline]] inline void subtract_paeth(const Rgb* colours, Neighbours from, int count,
                                                  Rgb* __restrict residuals) {
    using Byte = std::uint8_t;
    const auto bytes = [](const Rgb* start) { return reinterpret_cast<const Byte*>(start); };
    const auto distance = [](Byte a, Byte b) -> Byte { return at_least(a, b) - at_most(a, b); };
    for (int i = 0; i < 4 * count; ++i) {
        const Byte left = bytes(from.left)[i];
        const Byte above = bytes(from.above)[i];
        const Byte corner = bytes(from.corner)[i];
        const Byte to_left = distance(above, corner);
        const Byte to_above = distance(left, corner);
        // Unless the corner lies between the others, it is the farthest of the three.
        const Byte outside =
            distance(corner, bounded(corner, at_most(left, above), at_least(left, above)));
        const Byte to_corner = outside == 0 ? distance(to_left, to_above) : Byte{255};
        const Byte nearer = to_left <= to_above ? left : above;
        const Byte prediction = at_most(to_left, to_above) <= to_corner ? nearer : corner;
        reinterpret_cast<Byte*>(residuals)[i] = bytes(colours)[i] - prediction;
    }
}

/// The bits of a colour that a picture with so many bytes a pixel uses.
constexpr std::uint32_t used_bits(int channels) {
    return (1U << 8 * channels) - 1;
}

}  // namespace rayreel
