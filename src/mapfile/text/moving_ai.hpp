#pragma once

#include "mapfile/area_grid.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

/// The pathfinding benchmarks' maps start with "type octile", "height H", "width W" and "map".
bool has_moving_ai_header(Lines lines);

/// Throws an InputError if the rows are not as the header says.
AreaGrid read_moving_ai(Lines lines, Legend legend, SurfaceId outside);

}  // namespace rayreel
