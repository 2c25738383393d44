#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "mapfile/legend.hpp"

namespace rayreel {

using Cells = std::vector<std::string_view>;

/// Without their quotes and blanks, and without the empty ones at the end. A run of spaces is one
/// separator. Throws an InputError if there are far more than a row can have.
Cells split_cells(std::string_view line, char separator);

/// A whole number, also as "1.0", "1,0" or "1e+00", or one character. An empty cell is a space.
std::optional<Symbol> symbol_in(std::string_view cell);

/// Whether `text` is no number, and has a letter that the legend lacks.
bool is_word(std::string_view text, const Legend& legend);

}  // namespace rayreel
