#pragma once

#include <span>
#include <vector>

#include "world/grid.hpp"
#include "world/linedefs.hpp"

namespace rayreel {

/// The walls read so far. Adding one past the limits throws an InputError.
struct Walls {
    Grid grid;
    std::vector<Linedef> linedefs;

    void add(const Linedef& linedef);
    void add_chain(std::span<const Vec2> corners, bool is_closed, SurfaceId surface);
};

}  // namespace rayreel
