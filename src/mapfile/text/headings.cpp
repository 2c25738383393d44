#include "mapfile/text/headings.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.hpp"

namespace rayreel {

bool is_word(std::string_view text, const Legend& legend) {
    if (parse_number<double>(replace_all(text, ",", "."))) return false;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text[0]);
        const bool is_letter = byte >= 0x80 || std::isalpha(byte) != 0;
        if (!legend.find(Symbol::take_character(text)) && is_letter) return true;
    }
    return false;
}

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

bool is_heading(Cells cells, char separator, const Legend& legend) {
    std::erase(cells, "");
    const auto words =
        std::ranges::count_if(cells, [&](auto cell) { return is_word(cell, legend); });
    const bool has_long_word = std::ranges::any_of(
        cells, [&](auto cell) { return !symbol_in(cell) && is_word(cell, legend); });
    // Spaces also part the words of a title, which may hold a number.
    if (separator == ' ' && has_long_word) return 2 * words >= std::ssize(cells);
    if (words < std::ssize(cells)) return false;
    if (has_long_word) return std::set(cells.begin(), cells.end()).size() == cells.size();
    const auto skips = [](auto a, auto b) { return b[0] != a[0] + 1; };
    return cells.size() != 1 && std::ranges::adjacent_find(cells, skips) == cells.end();
}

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

bool counts_up(std::span<const std::string_view> labels, std::size_t fewest) {
    if (labels.size() < fewest) return false;
    int next = parse_number<int>(labels.front()) == 0 ? 0 : 1;
    return std::ranges::all_of(
        labels, [&](std::string_view label) { return parse_number<int>(label) == next++; });
}

}  // namespace rayreel
