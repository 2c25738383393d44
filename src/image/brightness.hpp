#pragma once

#include <array>
#include <cstdint>

#include "image/picture.hpp"

namespace rayreel {

/// Sums over pixels. They are whole numbers, so the order of adding changes nothing.
struct Brightness {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t pixels = 0;

    static Brightness of(const RunImage& image);
    static Brightness of(const Picture& picture, const StripRow& row);

    Brightness& operator+=(const Brightness& more);

    /// Mean BT.709 luma, from 0 to 255.
    double luma() const {
        return (0.2126 * sums[0] + 0.7152 * sums[1] + 0.0722 * sums[2]) / pixels;
    }
};

}  // namespace rayreel
