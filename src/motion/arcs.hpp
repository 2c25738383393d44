#pragma once

#include <vector>

#include "world/collision.hpp"

namespace rayreel {

struct ArcShape {
    double radius = 0;
    /// An arc starts at least this far before its corner, even if that widens it.
    double least_cut = 0;
    /// From walls, unless the corner itself has less.
    double clearance = 0;
};

/// Joins `legs`, each of which starts where the one before ends, with an arc at each corner. Arcs
/// shrink to fit between their neighbours and the walls. The line keeps the legs' ends, and swings
/// wide to turn at one.
std::vector<Vec2> joined_by_arcs(const std::vector<std::vector<Vec2>>& legs, bool is_closed,
                                 const ArcShape& shape, Collider& collider);

}  // namespace rayreel
