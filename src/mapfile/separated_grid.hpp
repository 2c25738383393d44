#pragma once

#include <optional>

#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"
#include "mapfile/text_lines.hpp"
#include "world/grid.hpp"

namespace rayreel {

/// The comma, semicolon, tab or space between the cells, or none if each character is a cell.
/// Unless `is_stated` that there is one, throws an InputError if it could be either.
std::optional<char> separator_of(Lines lines, const Legend& legend, bool is_stated);

/// Reads a grid as a spreadsheet or Tiled exports it. Titles and empty margins are left out, and an
/// empty cell is floor. Throws an InputError.
Grid read_separated(Lines lines, char separator, std::optional<MapFormat> format, Legend legend,
                    SurfaceId outside);

}  // namespace rayreel
