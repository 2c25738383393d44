#pragma once

#include "world/hits.hpp"
#include "world/line_tree.hpp"

namespace rayreel {

/// A wall of no thickness, seen from both sides.
struct Linedef {
    Segment line;
    SurfaceId surface = kPlainWall;
    /// Follows from the surface. The map sets it.
    bool is_see_through = false;
};

using Linedefs = LineTree<Linedef>;

}  // namespace rayreel
