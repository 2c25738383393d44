#include "base/json_syntax.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "base/text.hpp"

namespace rayreel {

namespace {

std::string line_and_column(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return fmt::format("{}:{}", std::ranges::count(before, '\n') + 1,
                       before.size() - (before.rfind('\n') + 1) + 1);
}

}  // namespace

std::string explain_syntax(std::string_view text, std::size_t offset, std::string_view message) {
    offset = std::min(offset, text.size());
    const std::string_view rest = text.substr(offset);
    const std::size_t previous = text.substr(0, offset).find_last_not_of(" \t\r\n");
    const char before = previous == std::string_view::npos ? '\0' : text[previous];
    const auto at = [&](std::size_t place, std::string_view cause) {
        return fmt::format("{}: {}", line_and_column(text, place), cause);
    };
    if (text.substr(0, 4).contains('\0')) {
        return at(0, "this is UTF-16 or binary data; save the file as UTF-8");
    }
    if (trim(text).empty()) return at(0, "the file is empty");
    if (before == ',' && (rest.starts_with('}') || rest.starts_with(']'))) {
        return at(offset, fmt::format("a comma stands before \"{}\"", rest[0]));
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”")) {
        return at(offset, "JSON needs straight double quotes (\")");
    }
    if (message.contains("UTF-8")) {
        return at(offset, "this text is not UTF-8; save the file as UTF-8");
    }
    if (message.contains("after backslash")) {
        return at(offset, R"(a lone backslash; write / in a path, or \\)");
    }
    if (message.contains("number literal; expected string")) {
        return at(offset, "a number stands where a name should; write decimals with a point");
    }
    const bool expects_an_end =
        message.ends_with("expected '}'") || message.ends_with("expected ']'");
    if (expects_an_end && !rest.empty() && rest[0] != '}' && rest[0] != ']' && rest[0] != ':') {
        return at(offset, "a comma is missing before this value");
    }
    const std::size_t cause = message.find(" - ");
    message.remove_prefix(cause == std::string_view::npos ? message.find("] ") + 2 : cause + 3);
    return at(offset, message.substr(0, std::min<std::size_t>(message.find("; last read"), 100)));
}

}  // namespace rayreel
