#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "base/digest.hpp"

namespace rayreel {

namespace {

bool is_plain(char letter, std::string_view also) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || also.contains(letter);
}

std::string folded(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == '_' || letter == '-'; });
    return letters;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::iota(row, 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return lower;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
    }
    return upper;
}

bool same_name(std::string_view a, std::string_view b) {
    return a == b || folded(a) == folded(b);
}

std::optional<std::uint64_t> parse_hex(std::string_view digits) {
    std::uint64_t value = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    if (digits.size() != 16 || read.ptr != digits.data() + digits.size()) return {};
    return value;
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& known) {
    const std::string typed = folded(word.substr(0, 100));
    const auto distance = [&](std::string_view name) { return edit_distance(typed, folded(name)); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= (nearest->size() + 1) / 3) {
        return fmt::format("did you mean \"{}\"?", *nearest);
    }
    return fmt::format("expected one of: {}", fmt::join(known, ", "));
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    return fmt::format("{:?}{}", text.substr(0, kLongest), text.size() > kLongest ? "..." : "");
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string percent_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (is_plain(letter, "._-")) {
            escaped += letter;
        } else {
            escaped += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
        }
    }
    return escaped;
}

std::string safe_file_name(std::string name) {
    constexpr std::size_t kLongest = 200;
    if (name.size() <= kLongest) return name;
    return fmt::format("{}~{:016x}", name.substr(0, kLongest - 17), checksum_of(bytes_of(name)));
}

std::string shell_quoted(std::string_view word) {
    const auto is_safe = [](char letter) { return is_plain(letter, "._-/:=,+%@"); };
    if (!word.empty() && std::ranges::all_of(word, is_safe)) return std::string(word);
    return fmt::format("'{}'", replace_all(word, "'", R"('\'')"));
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

}  // namespace rayreel
