#pragma once

#include "mapfile/legend.hpp"
#include "mapfile/text/text_lines.hpp"
#include "world/grid.hpp"

namespace rayreel {

/// The pathfinding benchmarks' maps start with "type octile", "height H", "width W" and "map".
bool has_moving_ai_header(Lines lines);

/// Throws an InputError if the rows are not as the header says.
Grid read_moving_ai(Lines lines, Legend legend, SurfaceId outside);

}  // namespace rayreel
