#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace rayreel {

using Json = nlohmann::json;

/// Parses JSON with comments. Throws an InputError that starts with `source` for bad syntax, a
/// repeated key, and nesting or lists past the limits.
Json parse_json(std::string_view text, std::string_view source);

/// A value in a few words, for a message.
std::string summary_of(const Json& value);

/// Indented text. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
std::string json_text(const Json& value);

}  // namespace rayreel
