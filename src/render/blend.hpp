#pragma once

#include "base/rgb.hpp"
#include "base/vectorised.hpp"

namespace rayreel {

/// Edges are placed in fixed point, in 1/65536 of a row from the top of the picture.
constexpr int kEdgeBits = 16;
constexpr int kWholeRow = 1 << kEdgeBits;

/// The pixel at `row` of a column that shows ceiling down to `top`, wall down to `bottom` and
/// floor below: each colour counts by the share of the pixel that it covers.
template <int kChannels>
inline Rgb blend_row(int row, int top, int bottom, Rgb ceiling, Rgb wall, Rgb floor) {
    const int of_ceiling = bounded(top - row * kWholeRow, 0, kWholeRow);
    const int of_floor = kWholeRow - bounded(bottom - row * kWholeRow, 0, kWholeRow);
    return Rgb::from_channels<kChannels>([&](int c) {
        const int change = (ceiling[c] - wall[c]) * of_ceiling + (floor[c] - wall[c]) * of_floor;
        return wall[c] + ((change + kWholeRow / 2) >> kEdgeBits);
    });
}

/// `weight` / 256 of the way from one colour's bits to another's, two channels at a time.
inline std::uint32_t mixed(std::uint32_t from, std::uint32_t to, std::uint32_t weight) {
    constexpr std::uint32_t kEven = 0x00ff00ff;
    const auto mix = [&](std::uint32_t a, std::uint32_t b) {
        return ((a & kEven) << 8) + ((b & kEven) - (a & kEven)) * weight + 0x00800080;
    };
    return (mix(from, to) >> 8 & kEven) | (mix(from >> 8, to >> 8) & ~kEven);
}

}  // namespace rayreel
