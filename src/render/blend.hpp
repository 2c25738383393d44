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

}  // namespace rayreel
