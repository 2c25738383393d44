#include "mapfile/text/cells.hpp"

#include <cctype>
#include <cmath>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

Cells split_cells(std::string_view line, char separator) {
    Cells cells;
    const char* const end = line.data() + line.size();
    std::size_t column = 0;
    for (const char* start = line.data(); start < end;) {
        const char* stop = start;
        while (stop < end && *stop != separator) ++stop;
        std::string_view cell = trim({start, stop});
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
            cell = trim(cell.substr(1, cell.size() - 2));
        if (!cell.empty()) {
            if (column > limits::kGridSide + 100) check_grid_size(limits::kGridSide + 1, 0);
            if (cells.size() < column) cells.resize(column);
            cells.push_back(cell);
        }
        if (!cell.empty() || separator != ' ') ++column;
        start = stop + 1;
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

bool is_word(std::string_view text, const Legend& legend) {
    if (parse_number<double>(replace_all(text, ",", "."))) return false;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const bool is_letter = byte >= 0x80 || std::isalpha(byte) != 0;
        if (!legend.find(Symbol::take_character(text)) && is_letter) return true;
    }
    return false;
}

}  // namespace rayreel
