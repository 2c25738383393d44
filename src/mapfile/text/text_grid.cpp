#include "mapfile/text/text_grid.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/cells.hpp"
#include "mapfile/text/doubts.hpp"
#include "mapfile/text/headings.hpp"
#include "mapfile/text/moving_ai.hpp"
#include "mapfile/text/separated_grid.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

namespace {

AreaGrid read_characters(Lines lines, bool is_stated, const Legend& legend, SurfaceId outside) {
    // A line as long as the last one may well be a row, and is better refused than dropped.
    const auto is_above = [&](const Line& line) {
        return trim(line.text).empty() ||
               (line.text.size() != lines.back().text.size() && is_title(line.text, legend));
    };
    std::vector<Line> rows(std::ranges::find_if_not(lines, is_above), lines.end());
    std::size_t width = 0;
    bool draws_floor = false;
    for (Line& row : rows) {
        row.text = row.text.substr(0, row.text.find_last_not_of('\t') + 1);
        width =
            std::max(width, characters_in(row.text.substr(0, row.text.find_last_not_of(' ') + 1)));
        draws_floor = draws_floor || row.text.find_first_of(".0") != std::string_view::npos;
    }
    // Where floor has a symbol, blanks past the longest row are a margin, and a few are no row.
    std::erase_if(rows, [&](const Line& row) {
        return trim(row.text).empty() && row.text.size() < (draws_floor ? width : 1);
    });
    GridBuilder builder(legend, outside);
    for (const Line& row : rows) {
        const std::size_t margin =
            draws_floor ? std::max(characters_in(row.text), width) - width : 0;
        builder.start_row(row.number);
        builder.add_characters(row.text.substr(0, row.text.size() - margin));
    }
    AreaGrid grid = builder.finish(MapFormat::kText, lines.back().number);
    if (!is_stated) ask_about_text(rows);
    return grid;
}

bool is_parted_by(const Line& line, char separator) {
    return trim(line.text).contains(separator);
}

/// Whether spaces stand between the cells, rather than for floor. Throws if they could do either.
bool are_spaced(Lines rows, const Legend& legend) {
    if (!is_parted_by(rows.front(), ' ') && !is_parted_by(rows.back(), ' ')) return false;
    bool is_proven = false;
    for (const Line& row : rows) {
        for (const std::string_view cell : split_cells(row.text, ' ')) {
            const auto symbol = symbol_in(cell);
            if (!symbol && !parse_number<double>(cell)) return false;
            // Floor has a symbol of its own, or a number is more than digits.
            const bool is_floor = symbol && cell.size() < 3 && legend.find(*symbol) == kNoWall;
            is_proven =
                is_proven || is_floor ||
                (symbol && cell.size() > 1 && cell.find_first_of("-+.") != std::string_view::npos);
        }
    }
    if (is_proven || !is_parted_by(rows.front(), ' ') || !is_parted_by(rows.back(), ' '))
        return is_proven;
    throw InputError(
        R"(line {}: the spaces may be floor, or stand between cells; set map.format to "text" or "csv")",
        rows.front().number);
}

/// What stands between the cells, or none if each character is one.
std::optional<char> separator_of(Lines lines, const Legend& legend, bool is_stated) {
    while (lines.size() > 1 &&
           (trim(lines.front().text).empty() ||
            std::ranges::any_of(split(lines.front().text.substr(0, 200), ' '),
                                [&](std::string_view text) { return is_word(text, legend); })))
        lines = lines.subspan(1);
    for (const char separator : {';', '\t', ','}) {
        std::string_view character(&separator, 1);
        if (!is_stated && legend.find(Symbol::take_character(character))) continue;
        if (is_parted_by(lines.back(), separator) || is_parted_by(lines.front(), separator))
            return separator;
    }
    return is_stated || are_spaced(lines, legend) ? std::optional(' ') : std::nullopt;
}

AreaGrid read_rows(Lines lines, std::optional<MapFormat> format, const Legend& legend,
                   SurfaceId outside) {
    const auto separator =
        format == MapFormat::kText ? std::nullopt : separator_of(lines, legend, format.has_value());
    return separator ? read_separated(lines, *separator, format, legend, outside)
                     : read_characters(lines, format.has_value(), legend, outside);
}

}  // namespace

AreaGrid read_text_grid(std::string_view text, std::optional<MapFormat> format, Legend legend,
                        SurfaceId outside) {
    const std::vector<Line> lines = lines_of(text);
    if (lines.empty()) throw InputError("the file is empty");
    if (format ? format == MapFormat::kMovingAi : has_moving_ai_header(lines)) {
        return read_moving_ai(lines, std::move(legend), outside);
    }
    // First lines that give the size of the rest are a header.
    constexpr std::size_t kLongestHeader = 2;
    for (std::size_t count = 1; count <= kLongestHeader && count < lines.size(); ++count) {
        const Lines rows = Lines(lines).subspan(count);
        const std::vector<int> sizes = sizes_in(Lines(lines).first(count));
        if (!std::ranges::contains(sizes, std::ssize(rows)) ||
            lines.front().text.size() == lines.back().text.size())
            continue;
        // A fault leaves the size unproven, and is met again with the header's lines in view.
        AreaGrid grid;
        if (Faults().attempt("", [&] { grid = read_rows(rows, format, legend, outside); }) &&
            grid.width > 2 &&
            std::minmax(grid.width, grid.height) == std::minmax(sizes.front(), sizes.back()))
            return grid;
    }
    return read_rows(lines, format, legend, outside);
}

}  // namespace rayreel
