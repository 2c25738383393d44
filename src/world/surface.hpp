#pragma once

#include <optional>

#include "base/rgb.hpp"

namespace rayreel {

/// What covers a wall, the floor or the ceiling. With no colour of its own it takes the tint.
struct Surface {
    std::optional<Rgb> colour;

    bool is_gray() const { return !colour || colour->is_gray(); }
    /// Equal for surfaces that look the same, in every run.
    std::uint64_t digest() const { return colour ? colour->bits + 1 : 0; }
};

}  // namespace rayreel
