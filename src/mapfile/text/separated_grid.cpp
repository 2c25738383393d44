#include "mapfile/text/separated_grid.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/cells.hpp"
#include "mapfile/text/doubts.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

namespace {

/// Lines of separated cells, split on demand so that a large file takes little memory.
struct Sheet {
    char separator;
    std::vector<Line> rows;
    /// The columns in use.
    std::size_t left = 0;
    std::size_t right = 0;
    bool has_empty_cells = false;

    Cells cells(const Line& row) const { return split_cells(row.text, separator); }
    bool is_blank(const Line& row) const {
        return row.text.find_first_not_of(std::string{separator, ' ', '\t', '"'}) ==
               std::string_view::npos;
    }
    /// With the empty cells at its end.
    std::size_t width(const Line& row) const {
        return separator == ' ' ? cells(row).size() : std::ranges::count(row.text, separator) + 1;
    }
    Cells column(std::size_t index) const {
        Cells found;
        for (const Line& row : rows) {
            const Cells all = cells(row);
            found.push_back(index < all.size() ? all[index] : "");
        }
        return found;
    }
    /// The first row that holds `number`.
    const Line* find(int number) const {
        const auto row = std::ranges::find_if(rows, [&](const Line& line) {
            return line.text.find(std::to_string(number)) != std::string_view::npos &&
                   std::ranges::count(cells(line), Symbol(number), symbol_in) > 0;
        });
        return row == rows.end() ? nullptr : &*row;
    }
    void measure() {
        left = std::numeric_limits<std::size_t>::max();
        std::size_t filled = 0;
        std::vector<std::size_t> widths;
        for (const Line& row : rows) {
            const Cells all = cells(row);
            if (all.empty()) continue;
            left = std::min<std::size_t>(
                left, std::ranges::find_if_not(all, &std::string_view::empty) - all.begin());
            right = std::max(right, all.size());
            check_grid_size(static_cast<std::int64_t>(right - left), 0);
            filled += all.size() - std::ranges::count_if(all, &std::string_view::empty);
            widths.push_back(separator == ' ' ? all.size() : width(row));
        }
        std::size_t written = 0;
        for (const std::size_t each : widths) written += std::min(each, right) - left;
        has_empty_cells = filled < written;
    }
};

/// A title or column names: words that differ from each other, or the letters in their order.
bool is_heading(Cells cells, char separator, const Legend& legend) {
    std::erase(cells, "");
    const auto words =
        std::ranges::count_if(cells, [&](auto cell) { return is_word(cell, legend); });
    const bool has_long_word = std::ranges::any_of(
        cells, [&](auto cell) { return !symbol_in(cell) && is_word(cell, legend); });
    // Spaces also part the words of a title, which may hold a number.
    if (separator == ' ' && has_long_word) return 2 * words >= std::ssize(cells);
    if (words < std::ssize(cells)) return false;
    if (has_long_word) return std::set(cells.begin(), cells.end()).size() == cells.size();
    const auto skips = [](auto a, auto b) { return b[0] != a[0] + 1; };
    return cells.size() != 1 && std::ranges::adjacent_find(cells, skips) == cells.end();
}

/// Returns the last heading that it took off the top, which may name the columns.
Cells drop_headings(Sheet& sheet, bool is_tiled, const Legend& legend) {
    Cells heading;
    const std::size_t width = sheet.cells(sheet.rows.back()).size();
    auto row = sheet.rows.begin();
    for (; row + 1 < sheet.rows.end(); ++row) {
        Cells cells = sheet.cells(*row);
        // Tiled writes a named tile as its name.
        const bool may_be_tiles = is_tiled && cells.size() == width && !cells.front().empty();
        if (may_be_tiles || !is_heading(cells, sheet.separator, legend)) break;
        if (!cells.empty()) heading = std::move(cells);
    }
    sheet.rows.erase(sheet.rows.begin(), row);
    return heading;
}

/// Row numbers prove themselves by counting up in a column that alone has no heading.
bool drop_row_numbers(Sheet& sheet, const Cells& heading, bool is_stated) {
    Sheet body = sheet;
    Cells names = heading;
    const Cells top = sheet.cells(sheet.rows.front());
    if (!is_stated && top.front().empty() && counts_up(std::span(top).subspan(1), 2)) {
        names = top;
        body.rows.erase(body.rows.begin());
    }
    if (names.size() < 2 || std::ranges::count(names, "") > 1) return false;
    const std::size_t named = names.size() - (names.front().empty() ? 1 : 0);
    if (named + 1 != sheet.right || !counts_up(body.column(0), 2)) return false;
    sheet = std::move(body);
    sheet.measure();
    sheet.left = 1;
    return true;
}

void ask_about_sheet(const Sheet& sheet) {
    const Lines rows = sheet.rows;
    ask_about_ends(
        rows, [&](const Line& row) { return sheet.width(row) < sheet.right; }, "csv");
    Cells top = sheet.cells(rows.front());
    std::erase(top, "");
    if (counts_up(top, 3)) ask_about(rows.first(1), "may be column numbers", "csv");
    if (counts_up(sheet.column(sheet.left), 3))
        ask_about(rows, "may start with row numbers", "csv");
    ask_about_blocks(rows, "csv");
    for (const Line& row : rows) {
        if (!sheet.has_empty_cells && sheet.is_blank(row))
            ask_about({&row, 1}, "may be floor or a gap, as it alone has empty cells", "csv");
    }
}

/// Robots' maps have -1 too, for what is unknown, but their 0 is floor.
void ask_about_occupancy(const Sheet& sheet) {
    const auto is_occupancy = [&](const Line& row) {
        const Cells cells = sheet.cells(row);
        return std::ranges::all_of(std::span(cells).subspan(std::min(sheet.left, cells.size())),
                                   [](std::string_view cell) {
                                       const auto symbol = symbol_in(cell);
                                       return symbol == Symbol(-1) || symbol == Symbol(0) ||
                                              symbol == Symbol(100);
                                   });
    };
    const Line* const row = sheet.find(100);
    if (row == nullptr || !std::ranges::all_of(sheet.rows, is_occupancy)) return;
    throw InputError(
        R"(line {} has 100 among only -1 and 0, as in an occupancy grid; set map.format to "csv" )"
        R"(and give -1 an entry in map.legend, or to "tiledCsv" if 0 is a wall)",
        row->number);
}

void add_cell(std::string_view cell, const Line& row, bool is_tiled, GridBuilder& builder) {
    const auto symbol = symbol_in(cell);
    if (!symbol) {
        throw InputError(
            R"(line {}: expected an integer or one character, found {}; correct it, or set map.format to "{}")",
            row.number, in_quotes(cell), is_tiled ? "tiledCsv" : "text");
    }
    const bool is_tile = is_tiled && symbol->is_number() && symbol->code() != -1;
    builder.add(is_tile ? Symbol(without_flips(symbol->code())) : *symbol);
}

}  // namespace

AreaGrid read_separated(Lines lines, char separator, std::optional<MapFormat> format, Legend legend,
                        SurfaceId outside) {
    Sheet sheet{separator, {lines.begin(), lines.end()}};
    std::erase_if(sheet.rows,
                  [&](const Line& row) { return sheet.is_blank(row) && sheet.width(row) < 2; });
    while (!sheet.rows.empty() && sheet.cells(sheet.rows.back()).empty()) sheet.rows.pop_back();
    if (sheet.rows.empty()) throw InputError("the grid has no cells");
    const bool is_tiled = format ? format == MapFormat::kTiledCsv : sheet.find(-1) != nullptr;
    const Cells heading = drop_headings(sheet, is_tiled, legend);
    check_grid_size(0, std::ssize(sheet.rows));
    sheet.measure();
    const bool has_row_numbers = drop_row_numbers(sheet, heading, format.has_value());
    if (!format) ask_about_sheet(sheet);
    if (!format && is_tiled) ask_about_occupancy(sheet);

    if (is_tiled) {
        legend.assume(Symbol(-1), kNoWall);
        legend.assume(Symbol(0), kPlainWall);
    }
    const Legend no_entries;
    const auto is_tile_name = [&](std::string_view cell) {
        if (format != MapFormat::kTiledCsv) return false;
        const auto symbol = symbol_in(cell);
        return !(symbol && legend.find(*symbol)) && is_word(cell, no_entries);
    };
    GridBuilder builder(legend, outside);
    for (const Line& row : sheet.rows) {
        Cells cells = sheet.cells(row);
        // Spreadsheets may leave off the empty cells at a row's end.
        if (sheet.has_empty_cells || cells.empty()) cells.resize(sheet.right);
        builder.start_row(row.number);
        for (const std::string_view cell : std::span(cells).subspan(sheet.left)) {
            if (is_tile_name(cell)) {
                builder.add_named(cell);
            } else {
                add_cell(cell, row, is_tiled, builder);
            }
        }
    }
    AreaGrid grid =
        builder.finish(is_tiled ? MapFormat::kTiledCsv : MapFormat::kCsv, lines.back().number);
    if (has_row_numbers) grid.reading += " and the row numbers";
    return grid;
}

}  // namespace rayreel
