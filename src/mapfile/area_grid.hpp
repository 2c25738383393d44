#pragma once

#include <vector>

#include "world/area.hpp"
#include "world/grid.hpp"

namespace rayreel {

/// A grid as a reader gives it.
struct AreaGrid : Grid {
    /// One for each cell, or empty if the legend has no areas.
    std::vector<AreaId> areas;
};

}  // namespace rayreel
