#include "cli/grid_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mapfile/legend.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {
namespace {

/// Cut short, and with nothing that a terminal would obey.
std::string shown(std::string_view symbol) {
    constexpr int kMostCharacters = 11;
    std::string text;
    for (int count = 0; count < kMostCharacters && !symbol.empty(); ++count) {
        const std::string character = Symbol::take_character(symbol).key();
        const bool is_control = character < " " || (character >= "\x7f" && character < "\xc2\xa0");
        text += is_control ? "?" : character;
    }
    return text;
}

}  // namespace

std::string grid_text(const Grid& grid, bool y_is_up, Cell camera) {
    const auto [left, top] = grid.corner;
    std::size_t longest = 1;
    for (const auto& row : grid.symbols) {
        for (const std::string& symbol : row)
            longest = std::max(longest, characters_in(shown(symbol)));
    }
    // Symbols of several characters need a space between them.
    const std::size_t pitch = longest == 1 ? 1 : longest + 1;
    const auto padded = [&](const std::string& text) {
        return std::string(pitch - characters_in(text), ' ') + text;
    };
    std::string tens(5, ' ');
    std::string units = tens;
    for (int column = left; column < left + grid.width; ++column) {
        units += padded(std::to_string(std::abs(column % 10)));
        if (column % 10 == 0) tens = fmt::format("{:<{}}{}", tens, units.size() - 1, column);
    }
    std::string picture = grid.width > 10 || left != 0 ? tens + '\n' + units : units;
    for (int line = 0; line < grid.height; ++line) {
        const int row = y_is_up ? grid.height - 1 - line : line;
        picture += fmt::format("\n{:4} ", top + row);
        for (int column = 0; column < std::ssize(grid.symbols[row]); ++column) {
            const bool is_camera = camera == Cell{left + column, top + row};
            picture += padded(is_camera ? "@" : shown(grid.symbols[row][column]));
        }
    }
    return picture;
}

}  // namespace rayreel
