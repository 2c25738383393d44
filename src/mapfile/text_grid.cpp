#include "mapfile/text_grid.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/moving_ai.hpp"
#include "mapfile/separated_grid.hpp"
#include "mapfile/text_lines.hpp"

namespace rayreel {

namespace {

/// Words, rather than a row with a symbol or two that the legend lacks.
bool is_title(std::string_view line, const Legend& legend) {
    std::set<std::int64_t> unknown;
    int lead = 0;
    for (std::string_view rest = line.substr(0, 200); !rest.empty();) {
        const Symbol symbol = Symbol::take_character(rest);
        if (!legend.find(symbol)) unknown.insert(symbol.code());
        if (symbol.key() != " " && !symbol.is_number()) lead += legend.find(symbol) ? -1 : 1;
    }
    return unknown.size() >= 3 && lead > 0;
}

Grid read_characters(Lines lines, const Legend& legend, SurfaceId outside) {
    // A line as long as the last one may well be a row, and is better refused than dropped.
    const auto is_heading = [&](const Line& line) {
        return trim(line.text).empty() ||
               (line.text.size() != lines.back().text.size() && is_title(line.text, legend));
    };
    lines = {std::ranges::find_if_not(lines, is_heading), lines.end()};
    // Where floor is drawn with other characters, blanks at the end of a line are an accident.
    const bool draws_floor = std::ranges::any_of(lines, [](const Line& line) {
        return line.text.find_first_of(".0") != std::string_view::npos;
    });
    GridBuilder builder(legend, outside);
    for (const Line& line : lines) {
        const bool is_open_row =
            trim(line.text).empty() && line.text.size() == lines.back().text.size();
        const std::string_view row = line.text.substr(
            0, line.text.find_last_not_of(draws_floor && !is_open_row ? " \t" : "\t") + 1);
        if (row.empty()) continue;
        builder.start_row(line.number);
        builder.add_characters(row);
    }
    return builder.finish();
}

Grid read_rows(Lines lines, std::optional<MapFormat> format, const Legend& legend,
               SurfaceId outside) {
    if (format != MapFormat::kText) {
        if (const auto separator = separator_of(lines, legend, format.has_value())) {
            return read_separated(lines, *separator, format, legend, outside);
        }
    }
    return read_characters(lines, legend, outside);
}

/// The one or two numbers that are all there is in `lines`, as in "10 3" or "10x3". Else none.
std::vector<int> sizes_in(Lines lines) {
    constexpr std::string_view kGaps = " ,;\txX";
    std::vector<int> sizes;
    for (const Line& line : lines) {
        const std::string_view text = line.text;
        for (std::size_t start = 0, end = 0;
             (start = text.find_first_not_of(kGaps, end)) != std::string_view::npos;) {
            end = text.find_first_of(kGaps, start);
            const auto size = parse_number<int>(text.substr(start, end - start));
            if (!size || sizes.size() == 2) return {};
            sizes.push_back(*size);
        }
    }
    return sizes;
}

}  // namespace

Grid read_text_grid(std::string_view text, std::optional<MapFormat> format, Legend legend,
                    SurfaceId outside) {
    const std::vector<Line> lines = lines_of(text);
    if (format ? format == MapFormat::kMovingAi : has_moving_ai_header(lines)) {
        return read_moving_ai(lines, std::move(legend), outside);
    }
    // First lines that give the size of the rest are a header.
    constexpr std::size_t kLongestHeader = 2;
    for (std::size_t count = 1; count <= kLongestHeader && count < lines.size(); ++count) {
        const Lines rows = Lines(lines).subspan(count);
        const std::vector<int> sizes = sizes_in(Lines(lines).first(count));
        if (std::ranges::count(sizes, std::ssize(rows)) == 0 ||
            lines.front().text.size() == lines.back().text.size())
            continue;
        Grid grid = read_rows(rows, format, legend, outside);
        if (grid.width > 2 &&
            std::minmax(grid.width, grid.height) == std::minmax(sizes.front(), sizes.back()))
            return grid;
    }
    return read_rows(lines, format, legend, outside);
}

}  // namespace rayreel
