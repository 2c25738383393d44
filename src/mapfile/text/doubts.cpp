#include "mapfile/text/doubts.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "mapfile/text/headings.hpp"

namespace rayreel {

namespace {

[[noreturn]] void ask_about(Lines lines, std::string_view doubt, std::string_view format) {
    const int first = lines.front().number;
    const int last = lines.back().number;
    throw InputError(
        R"({} {}; remove what is no part of the grid, or set map.format to "{}" )"
        "if all of it is",
        first == last ? fmt::format("line {}", first) : fmt::format("lines {} to {}", first, last),
        doubt, format);
}

template <class IsOdd>
void ask_about_ends(Lines rows, const IsOdd& is_odd, std::string_view format) {
    const Lines top(rows.begin(), std::ranges::find_if_not(rows, is_odd));
    if (!top.empty()) ask_about(top, "may be a header, being unlike the rows below", format);
    const Lines bottom(std::find_if_not(rows.rbegin(), rows.rend(), is_odd).base(), rows.end());
    if (!bottom.empty()) ask_about(bottom, "may be a footer, being unlike the rows above", format);
}

void ask_about_blocks(Lines rows, std::string_view format) {
    std::size_t start = 0;
    std::size_t height_before = 0;
    for (std::size_t end = 1; end <= rows.size(); ++end) {
        if (end < rows.size() && rows[end].number == rows[end - 1].number + 1) continue;
        if (height_before > 1 && end - start == height_before) {
            const Line gap{"", rows[start - 1].number + 1};
            ask_about({&gap, 1}, "is empty, and may part two layers or maps of one size", format);
        }
        height_before = end - start;
        start = end;
    }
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

}  // namespace

void ask_about_text(Lines rows) {
    const std::size_t usual = trim(rows[rows.size() / 2].text).size();
    ask_about_ends(
        rows,
        [&](const Line& row) {
            const std::string_view text = trim(row.text);
            return is_figures(row.text) && (text.size() != usual || text.contains(' '));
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

void ask_about_sheet(const Sheet& sheet) {
    const Lines rows = sheet.rows;
    ask_about_ends(rows, [&](const Line& row) { return sheet.width(row) < sheet.right; }, "csv");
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

}  // namespace rayreel
