#include "mapfile/text/text_lines.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

std::vector<Line> lines_of(std::string_view text) {
    const char line_end = text.contains('\n') ? '\n' : '\r';
    std::vector<Line> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find(line_end));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        // DOS programs end a file with Ctrl-Z.
        line = line.substr(0, line.find_last_not_of("\r\x1a") + 1);
        if (line.empty() || (lines.empty() && trim(line).empty())) continue;
        lines.push_back({line, number});
        if (lines.size() > 3 * limits::kGridSide) check_grid_size(0, std::ssize(lines));
    }
    while (!lines.empty() && trim(lines.back().text).empty()) lines.pop_back();
    return lines;
}

std::size_t characters_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace rayreel
