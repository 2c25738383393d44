#include "mapfile/text/separated_grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/doubts.hpp"
#include "mapfile/text/headings.hpp"
#include "mapfile/text/sheet.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

namespace {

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
    const Cells top = sheet.cells(sheet.rows.front());
    const int heading_rows =
        !is_stated && top.front().empty() && counts_up(std::span(top).subspan(1), 2) ? 1 : 0;
    const Cells& names = heading_rows == 1 ? top : heading;
    if (names.size() < 2 || std::ranges::count(names, "") > 1) return false;
    const std::size_t named = names.size() - (names.front().empty() ? 1 : 0);
    if (named + 1 != sheet.right) return false;
    const Cells labels = sheet.column(0);
    if (!counts_up(std::span(labels).subspan(heading_rows), 2)) return false;
    sheet.rows.erase(sheet.rows.begin(), sheet.rows.begin() + heading_rows);
    sheet.measure();
    sheet.left = 1;
    return true;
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
    Sheet sheet(lines, separator);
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
