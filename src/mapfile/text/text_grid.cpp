#include "mapfile/text/text_grid.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/text/cells.hpp"
#include "mapfile/text/doubts.hpp"
#include "mapfile/text/moving_ai.hpp"
#include "mapfile/text/separated_grid.hpp"
#include "mapfile/text/text_lines.hpp"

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

/// A few numbers, such as a size or a position, rather than a wall drawn in digits.
bool is_figures(std::string_view line) {
    for (std::size_t i = 2; i < line.size(); ++i) {
        if (line[i] != ' ' && line[i] == line[i - 1] && line[i] == line[i - 2]) return false;
    }
    return line.find_first_of("0123456789") == 0 &&
           std::ranges::all_of(split_cells(line, ' '), [](std::string_view cell) {
               return parse_number<double>(cell).has_value();
           });
}

void ask_about_text(Lines rows) {
    const std::size_t usual = trim(rows[rows.size() / 2].text).size();
    ask_about_ends(
        rows,
        [&](const Line& row) {
            const std::string_view text = trim(row.text);
            return is_figures(row.text) &&
                   (text.size() != usual || text.find(' ') != std::string_view::npos);
        },
        "text");
    const std::string_view top = trim(rows.front().text);
    if (top.starts_with("0123") || top.starts_with("1234"))
        ask_about(rows.first(1), "may be column numbers", "text");
    Cells starts;
    for (const Line& row : rows) {
        const std::string_view text = trim(row.text);
        starts.push_back(text.substr(0, text.find_first_not_of("0123456789")));
    }
    if (counts_up(starts, 3)) ask_about(rows, "may start with row numbers", "text");
    ask_about_blocks(rows, "text");
}

AreaGrid read_characters(Lines lines, bool is_stated, const Legend& legend, SurfaceId outside) {
    // A line as long as the last one may well be a row, and is better refused than dropped.
    const auto is_heading = [&](const Line& line) {
        return trim(line.text).empty() ||
               (line.text.size() != lines.back().text.size() && is_title(line.text, legend));
    };
    std::vector<Line> rows(std::ranges::find_if_not(lines, is_heading), lines.end());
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
    return trim(line.text).find(separator) != std::string_view::npos;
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
        if (std::ranges::count(sizes, std::ssize(rows)) == 0 ||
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
