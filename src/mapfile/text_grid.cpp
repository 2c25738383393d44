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
        const std::string_view row =
            line.text.substr(0, line.text.find_last_not_of(draws_floor ? " \t" : "\t") + 1);
        if (row.empty()) continue;
        builder.start_row(line.number);
        builder.add_characters(row);
    }
    return builder.finish();
}

}  // namespace

Grid read_text_grid(std::string_view text, std::optional<MapFormat> format, Legend legend,
                    SurfaceId outside) {
    const std::vector<Line> lines = lines_of(text);
    if (format ? format == MapFormat::kMovingAi : has_moving_ai_header(lines)) {
        return read_moving_ai(lines, std::move(legend), outside);
    }
    if (format != MapFormat::kText) {
        if (const auto separator = separator_of(lines, legend, format.has_value())) {
            return read_separated(lines, *separator, format, std::move(legend), outside);
        }
    }
    return read_characters(lines, legend, outside);
}

}  // namespace rayreel
