#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "mapfile/legend.hpp"

namespace rayreel {

using Cells = std::vector<std::string_view>;

/// Without the empty ones at the end. A run of spaces is one separator. Quotes hide none, since a
/// quote may be a symbol. Throws an InputError if there are far more than a row can have.
Cells split_cells(std::string_view line, char separator);

/// A whole number, also as "1.0", "1,0" or "1e+00", or one character. An empty cell is a space.
std::optional<Symbol> symbol_in(std::string_view cell);

}  // namespace rayreel
