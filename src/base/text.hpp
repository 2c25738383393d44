#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rayreel {

std::vector<std::string_view> split(std::string_view text, char separator);

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

inline std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

inline std::string_view trim(std::string_view text) {
    const auto is_blank = [](char letter) {
        return letter == ' ' || (letter >= 9 && letter <= 13);
    };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

/// Whether two names are equal but for letter case, `_` and `-`.
bool same_name(std::string_view a, std::string_view b);

/// The number that all of `text` spells, blanks around it and a leading `+` aside.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

/// The number that exactly 16 hexadecimal digits spell.
std::optional<std::uint64_t> parse_hex(std::string_view digits);

/// `did you mean "x"?` for a near miss of one of `known`, and else a list of them all.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& known);

/// Users' text for a message: in quotes, on one line, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// "1 frame", "2 frames".
std::string counted(std::int64_t count, std::string_view noun);

/// Writes every byte but ASCII letters, digits and `._-` as `%XX`.
std::string percent_escaped(std::string_view text);

/// Leaves room in a file's name: a long `name` is cut short, and ends with its digest.
std::string safe_file_name(std::string name);

/// One word for a POSIX shell.
std::string shell_quoted(std::string_view word);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

}  // namespace rayreel
