#pragma once

#include "world/hits.hpp"
#include "world/linedefs.hpp"

namespace rayreel {

/// Puts each linedef into `hits` where it is nearer than what is there. Of walls in one plane the
/// shortest shows, so a linedef can lie on another, or on a cell, as a door or a poster does.
///
/// Boxes are projected from front to back and skipped where they are hidden, so the time follows
/// what is in sight. Any thread may call it.
void cast(const Linedefs& linedefs, const RayFan& fan, Hits& hits);

}  // namespace rayreel
