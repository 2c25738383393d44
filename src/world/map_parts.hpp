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

/// A sprite that belongs to the map.
struct Prop {
    /// In map units.
    struct View {
        /// Of cutouts that all have one size. kNoWall shows nothing.
        SurfaceId surface = kNoWall;
        double height = 0;
        /// Of its foot above the floor, and of its middle to the viewer's right.
        double z = 0;
        double shift = 0;
    };

    Vec2 position;
    /// The way it faces, in degrees.
    double angle = 0;
    /// As seen from its front, and then from even steps round it, the way that angles grow.
    std::vector<View> views;
    /// Whether the views' `z` counts from the ceiling instead.
    bool hangs = false;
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
    /// Lines that a reader has worked out itself, in the place of cells and outlines. They meet
    /// only at their ends, and no ray passes over a solid among them, even under a sky.
    std::vector<Boundary> boundaries;
    /// What lies beyond those.
    AreaId outer_area = 0;
    /// The first is blank.
    std::vector<Side> sides = std::vector<Side>(1);
    std::vector<Prop> props;
    /// Unseen lines that stop what walks.
    std::vector<Linedef> barriers;
    double wall_height = 1;
    bool y_is_up = false;
};

}  // namespace rayreel
