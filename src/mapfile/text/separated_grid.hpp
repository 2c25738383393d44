#pragma once

#include <optional>

#include "mapfile/area_grid.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

/// Reads a grid as a spreadsheet or Tiled exports it. Titles and empty margins are left out, and an
/// empty cell is floor. Throws an InputError, without a `format` also on a doubt.
AreaGrid read_separated(Lines lines, char separator, std::optional<MapFormat> format, Legend legend,
                        SurfaceId outside);

}  // namespace rayreel
