#include "mapfile/text/doubts.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

void ask_about(Lines lines, std::string_view doubt, std::string_view format) {
    const int first = lines.front().number;
    const int last = lines.back().number;
    throw InputError(
        R"({} {}; remove what is no part of the grid, or set map.format to "{}" )"
        "if all of it is",
        first == last ? fmt::format("line {}", first) : fmt::format("lines {} to {}", first, last),
        doubt, format);
}

void ask_about_ends(Lines rows, const std::function<bool(const Line&)>& is_odd,
                    std::string_view format) {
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

bool counts_up(std::span<const std::string_view> labels, std::size_t fewest) {
    if (labels.size() < fewest) return false;
    int next = parse_number<int>(labels.front()) == 0 ? 0 : 1;
    return std::ranges::all_of(
        labels, [&](std::string_view label) { return parse_number<int>(label) == next++; });
}

}  // namespace rayreel
