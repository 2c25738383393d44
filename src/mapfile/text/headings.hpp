#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "mapfile/text/cells.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

// What tells titles, labels and sizes from the cells of a grid.

/// Whether `text` is no number, and has a letter that the legend lacks.
bool is_word(std::string_view text, const Legend& legend);

/// Words, rather than a row with a symbol or two that the legend lacks.
bool is_title(std::string_view line, const Legend& legend);

/// A title or column names: words that differ from each other, or the letters in their order.
bool is_heading(Cells cells, char separator, const Legend& legend);

/// The one or two numbers that are all there is in `lines`, as in "10 3" or "10x3". Else none.
std::vector<int> sizes_in(Lines lines);

/// Whether there are at least `fewest` labels, and they are the numbers from 0 or from 1.
bool counts_up(std::span<const std::string_view> labels, std::size_t fewest);

}  // namespace rayreel
