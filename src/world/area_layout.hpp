#pragma once

#include <vector>

#include "world/map_parts.hpp"

namespace rayreel {

/// Where the areas of a map lie.
struct AreaLayout {
    /// They meet only at their ends.
    std::vector<Boundary> boundaries;
    /// What lies beyond all of them.
    AreaId outer = 0;
};

/// Turns the cells and outlines of `parts` into lines, and numbers the doors. With `has_solids`,
/// wall cells become areas too. Throws an InputError past the limit.
AreaLayout lay_out_areas(MapParts& parts, bool has_solids);

}  // namespace rayreel
