#include "mapfile/text/moving_ai.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

namespace {

/// Among the first few lines, as a title may stand before the header.
Lines::iterator find_line(Lines lines, std::string_view word) {
    const Lines top = lines.first(std::min<std::size_t>(lines.size(), 10));
    const auto line = std::ranges::find_if(top, [&](const Line& candidate) {
        const std::string_view text = trim(candidate.text).substr(0, 20);
        return lower_case(text.substr(0, text.find_first_of(" \t"))) == word;
    });
    return line == top.end() ? lines.end() : line;
}

std::int64_t header_value(Lines lines, std::string_view word) {
    const auto line = find_line(lines, word);
    const auto value = line == lines.end()
                           ? std::nullopt
                           : parse_number<std::int64_t>(trim(line->text).substr(word.size()));
    if (!value || *value < 1) throw InputError(R"(the header needs a line like "{} 32")", word);
    return *value;
}

}  // namespace

bool has_moving_ai_header(Lines lines) {
    return find_line(lines, "type") != lines.end() && find_line(lines, "height") != lines.end();
}

AreaGrid read_moving_ai(Lines lines, Legend legend, SurfaceId outside) {
    const std::int64_t width = header_value(lines, "width");
    const std::int64_t height = header_value(lines, "height");
    check_grid_size(width, height);
    const auto last_of_header = std::max({find_line(lines, "width"), find_line(lines, "height")});
    const auto opening = find_line({last_of_header, lines.end()}, "map");
    if (opening == lines.end()) throw InputError(R"(the header must end with the line "map")");

    for (char letter = '!'; letter <= '~'; ++letter) {
        std::string_view text(&letter, 1);
        const bool is_floor = letter == '.' || letter == 'G' || letter == 'S';
        legend.assume(Symbol::take_character(text), is_floor ? kNoWall : kPlainWall);
    }
    GridBuilder builder(legend, outside);
    for (const Line& line : Lines(opening + 1, lines.end())) {
        const std::string_view row = trim(line.text);
        if (row.empty()) continue;
        if (std::ssize(row) != width) {
            throw InputError("line {} has {}, but the header says {}", line.number,
                             counted(std::ssize(row), "cell"), width);
        }
        builder.start_row(line.number);
        builder.add_characters(row);
    }
    AreaGrid grid = builder.finish(MapFormat::kMovingAi, lines.back().number);
    if (grid.height == height) return grid;
    throw InputError("it has {}, but the header says {}", counted(grid.height, "row"), height);
}

}  // namespace rayreel
