#pragma once

#include "render/map/floor_plan.hpp"

namespace rayreel {

/// False if the map's only areas are the default one and the wall cells of its grid.
bool has_areas_to_plan(const Map& map);

/// Fills the plan's raster with the floors, lighter as they are higher, draws the steps between
/// them, and lists the pixels of doors. Solids get the colour of what lies beyond the map.
void paint_areas(const Stage& stage, FloorPlan& plan);

}  // namespace rayreel
