#pragma once

#include "mapfile/text/sheet.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

// Each throws an InputError if the rows have a second reading. It names the lines, and the format
// that settles the doubt.

/// A header, a footer, row or column numbers, or layers.
void ask_about_text(Lines rows);

/// The same, or a lone row of empty cells.
void ask_about_sheet(const Sheet& sheet);

/// Like Tiled's CSV, robots' maps have -1, for what is unknown, but their 0 is floor.
void ask_about_occupancy(const Sheet& sheet);

}  // namespace rayreel
