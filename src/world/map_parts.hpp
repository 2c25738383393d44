#pragma once

#include <vector>

#include "world/area.hpp"
#include "world/grid.hpp"
#include "world/linedefs.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// A polygon that gives all inside it to an area.
struct Outline {
    std::vector<Vec2> points;
    AreaId area = 0;
};

/// What readers gather to make a Map from.
struct MapParts {
    Grid grid;
    std::vector<Linedef> linedefs;
    /// The first two are blank, for kNoWall and kPlainWall.
    std::vector<Surface> surfaces = std::vector<Surface>(2);
    /// The first is the default area, whose ceiling the map puts at `wall_height`.
    std::vector<Area> areas = std::vector<Area>(1);
    /// Empty, or one for each cell of the grid, in which an area's cells are floor.
    std::vector<AreaId> cell_areas;
    /// Later ones cover earlier ones.
    std::vector<Outline> outlines;
    double wall_height = 1;
    bool y_is_up = false;
};

}  // namespace rayreel
