#include "mapfile/text/cells.hpp"

#include <cmath>

#include "base/csv.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

Cells split_cells(std::string_view line, char separator) {
    Cells cells;
    const auto is_end = [=](char letter) { return letter == separator; };
    for (std::size_t column = 0; !line.empty();) {
        const std::string_view cell = take_cell(line, is_end);
        if (!line.empty()) line.remove_prefix(1);
        if (!cell.empty()) {
            if (column > limits::kGridSide + 100) check_grid_size(limits::kGridSide + 1, 0);
            if (cells.size() < column) cells.resize(column);
            cells.push_back(cell);
        }
        if (!cell.empty() || separator != ' ') ++column;
    }
    return cells;
}

std::optional<Symbol> symbol_in(std::string_view cell) {
    if (const auto symbol = Symbol::from_key(cell.empty() ? " " : cell)) return symbol;
    const double number = parse_number<double>(replace_all(cell, ",", ".")).value_or(0.5);
    const bool is_whole =
        number == std::floor(number) && std::abs(number) <= Symbol::kLargestNumber;
    // "1,000" may be a thousand.
    const bool is_grouped = cell.size() > 4 && cell[cell.size() - 4] == ',';
    return is_whole && !is_grouped ? std::optional(Symbol(static_cast<std::int64_t>(number)))
                                   : std::nullopt;
}

}  // namespace rayreel
