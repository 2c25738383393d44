#pragma once

#include "world/hits.hpp"
#include "world/linedefs.hpp"

namespace rayreel {

/// Puts each opaque linedef into `hits` where it is nearer than what is there. Of walls in one
/// plane the shortest shows, so a linedef can lie on another, or on a cell, as a door or a poster
/// does.
void cast(const Linedefs& linedefs, const RayFan& fan, Hits& hits);

}  // namespace rayreel
