#pragma once

#include <algorithm>
#include <cstdint>

#include "base/rgb.hpp"

namespace rayreel {

/// Edges are placed in fixed point, in 1/8192 of a row from the top of the picture.
constexpr int kEdgeBits = 13;
constexpr int kWholeRow = 1 << kEdgeBits;

/// The pixel at `row` of a column that shows ceiling down to `top`, wall down to `bottom` and
/// floor below: each colour counts by the share of the pixel that it covers.
inline Rgb blend_row(int row, int top, int bottom, Rgb ceiling, Rgb wall, Rgb floor) {
    // Three channels in one word, 21 bits apart: room for 8 bits times a share.
    constexpr int kLane = 8 + kEdgeBits;
    const auto spread = [](Rgb colour) {
        return colour[0] | std::uint64_t{colour[1]} << kLane |
               std::uint64_t{colour[2]} << 2 * kLane;
    };
    const int above_top = std::clamp(top - row * kWholeRow, 0, kWholeRow);
    const int above_bottom = std::clamp(bottom - row * kWholeRow, 0, kWholeRow);
    const std::uint64_t sum =
        spread(ceiling) * above_top + spread(wall) * (above_bottom - above_top) +
        spread(floor) * (kWholeRow - above_bottom) + spread(Rgb::gray(1)) * (kWholeRow / 2);
    const auto channel = [&](int c) {
        return static_cast<std::uint8_t>(sum >> (c * kLane + kEdgeBits));
    };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace rayreel
