#include "mapfile/separated_grid.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/tile_data.hpp"

namespace rayreel {

namespace {

using Cells = std::vector<std::string_view>;

/// Without their quotes and blanks, and without the empty ones at the end.
void split_cells(std::string_view line, char separator, Cells& cells) {
    cells.clear();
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
}

/// A whole number, also as "1.0", "1,0" or "1e+00", or one character. An empty cell is a space.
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

bool is_number(std::string_view cell) {
    const auto symbol = symbol_in(cell);
    return symbol && symbol->is_number();
}

/// Digits and spaces are either numbers with spaces between them, or walls and floor.
bool are_spaced_numbers(Lines lines) {
    Cells cells;
    Cells first;
    bool is_rectangle = true;
    bool has_wide_gap = false;
    bool is_left_aligned = true;
    bool is_right_aligned = true;
    for (std::string_view top; const Line& line : lines) {
        split_cells(line.text, ' ', cells);
        if (cells.empty() || !std::ranges::all_of(cells, is_number)) continue;
        if (cells.size() == 1 && cells[0].size() > 1) return false;
        if (first.empty()) std::tie(first, top) = std::pair(cells, line.text);
        is_rectangle = is_rectangle && line.text.size() == top.size();
        has_wide_gap = has_wide_gap || trim(line.text).find("  ") != std::string_view::npos;
        const auto aligned = [&](auto edge) {
            return std::ranges::equal(cells, first, [&](auto a, auto b) {
                return edge(a) - line.text.data() == edge(b) - top.data();
            });
        };
        is_left_aligned = is_left_aligned && aligned([](auto cell) { return cell.data(); });
        is_right_aligned =
            is_right_aligned && aligned([](auto cell) { return cell.data() + cell.size(); });
    }
    if (is_rectangle && has_wide_gap && !is_left_aligned && !is_right_aligned) {
        throw InputError(
            R"(the spaces may be floor, or stand between numbers; set map.format to "text" or "csv")");
    }
    split_cells(lines.back().text, ' ', cells);
    return first.size() > 1 && std::ranges::any_of(cells, is_number);
}

/// A title, or a header such as "A,B,C": most of its cells mean nothing as cells.
bool is_heading(const Cells& cells, const Legend& legend) {
    int lead = 0;
    bool has_word = false;
    for (const std::string_view cell : cells) {
        const auto symbol = symbol_in(cell);
        const bool is_known = symbol && (symbol->is_number() || legend.find(*symbol));
        if (!cell.empty()) lead += is_known ? -1 : 1;
        has_word = has_word || !symbol;
    }
    if (has_word) return lead >= 0;
    // Letters that repeat are more likely walls that the legend lacks.
    return cells.empty() ||
           (lead >= 2 && std::set(cells.begin(), cells.end()).size() == cells.size());
}

void refuse_column_numbers(const Line& line, const Cells& cells) {
    const int start = cells.front().empty() ? 1 : 0;
    if (std::ssize(cells) < start + 3) return;
    for (int i = start; i < std::ssize(cells); ++i) {
        if (cells[i] != std::to_string(i - start)) return;
    }
    throw InputError(
        R"(line {} looks like column numbers; remove them and any row numbers, or set map.format to "csv")",
        line.number);
}

/// The columns in use, and what the cells say about the kind of file.
struct Layout {
    std::size_t left = std::numeric_limits<std::size_t>::max();
    std::size_t right = 0;
    bool leaves_floor_empty = false;
    bool has_minus_one = false;
};

Layout layout_of(Lines lines, char separator) {
    // Too large a grid is refused before all of its cells are split.
    const std::string no_cell{separator, ' ', '\t', '"'};
    check_grid_size(0, std::ranges::count_if(lines, [&](const Line& line) {
                        return line.text.find_first_not_of(no_cell) != std::string_view::npos;
                    }));
    Layout layout;
    Cells cells;
    for (const Line& line : lines) {
        split_cells(line.text, separator, cells);
        if (cells.empty()) continue;
        const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
        const std::size_t left = first - cells.begin();
        layout.leaves_floor_empty |= (layout.right > 0 && left != layout.left) ||
                                     std::find(first, cells.end(), "") != cells.end();
        layout.has_minus_one |= std::ranges::any_of(cells, [](std::string_view cell) {
            return cell.starts_with("-1") && symbol_in(cell) == Symbol(-1);
        });
        layout.left = std::min(layout.left, left);
        layout.right = std::max(layout.right, cells.size());
        check_grid_size(static_cast<std::int64_t>(layout.right - layout.left), 0);
    }
    return layout;
}

}  // namespace

std::optional<char> separator_of(Lines lines, const Legend& legend, bool is_stated) {
    if (lines.empty()) return std::nullopt;
    const Lines sample = lines.last(std::min<std::size_t>(lines.size(), 100));
    for (const char separator : {';', '\t', ','}) {
        std::string_view character(&separator, 1);
        if (!is_stated && legend.find(Symbol::take_character(character))) continue;
        const auto uses = std::ranges::count_if(sample, [&](const Line& line) {
            return trim(line.text).find(separator) != std::string_view::npos;
        });
        if (3 * uses > std::ssize(sample)) return separator;
    }
    return is_stated || are_spaced_numbers(sample) ? std::optional(' ') : std::nullopt;
}

Grid read_separated(Lines lines, char separator, std::optional<MapFormat> format, Legend legend,
                    SurfaceId outside) {
    Cells cells;
    const auto cells_of = [&](const Line& line) -> Cells& {
        split_cells(line.text, separator, cells);
        return cells;
    };
    while (lines.size() > 1 && is_heading(cells_of(lines.front()), legend))
        lines = lines.subspan(1);
    while (!lines.empty() && cells_of(lines.back()).empty()) lines = lines.first(lines.size() - 1);
    if (!format && !lines.empty()) refuse_column_numbers(lines.front(), cells_of(lines.front()));

    const Layout layout = layout_of(lines, separator);
    const bool is_tiled = format ? format == MapFormat::kTiledCsv : layout.has_minus_one;
    if (is_tiled) {
        legend.assume(Symbol(-1), kNoWall);
        legend.assume(Symbol(0), kPlainWall);
    }
    GridBuilder builder(legend, outside);
    for (const Line& line : lines) {
        if (cells_of(line).empty() &&
            (!layout.leaves_floor_empty || line.text.find(separator) == std::string_view::npos))
            continue;
        if (layout.leaves_floor_empty) cells.resize(layout.right);
        builder.start_row(line.number);
        for (const std::string_view cell : std::span(cells).subspan(layout.left)) {
            const auto symbol = symbol_in(cell);
            if (!symbol)
                throw InputError("line {}: expected an integer or one character, found {}",
                                 line.number, in_quotes(cell));
            const bool is_tile = is_tiled && symbol->is_number() && symbol->code() != -1;
            builder.add(is_tile ? Symbol(without_flips(symbol->code())) : *symbol);
        }
    }
    return builder.finish();
}

}  // namespace rayreel
