#include "base/json_lists.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/limits.hpp"

namespace rayreel {

namespace {

/// The place of the last character of the string or comment that starts at `at`.
std::size_t end_of_string_or_comment(std::string_view text, std::size_t at) {
    if (text.substr(at, 2) == "//") return std::min(text.find_first_of("\r\n", at), text.size());
    if (text.substr(at, 2) == "/*") return std::min(text.find("*/", at + 2), text.size()) + 1;
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return at;
}

}  // namespace

std::map<std::size_t, std::size_t> long_lists(std::string_view text) {
    struct Open {
        std::size_t number;
        std::size_t items;
    };
    std::map<std::size_t, std::size_t> lengths;
    std::vector<Open> open{{SIZE_MAX, 1}};
    std::size_t started = 0;
    for (std::size_t at = 0;
         at < text.size() && !open.empty() && open.size() <= limits::kNesting + 1; ++at) {
        switch (text[at]) {
            case '"':
            case '/': at = end_of_string_or_comment(text, at); break;
            case '[':
            case '{': open.push_back({started++, 1}); break;
            case ',': ++open.back().items; break;
            case ']':
                if (open.back().items > limits::kListItems)
                    lengths[open.back().number] = open.back().items;
                [[fallthrough]];
            case '}': open.pop_back(); break;
            default: break;
        }
    }
    // The text may be cut short.
    for (const auto [number, items] : open) {
        if (items > limits::kListItems) lengths[number] = items;
    }
    return lengths;
}

}  // namespace rayreel
