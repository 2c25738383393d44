#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rayreel {

using Json = nlohmann::json;

/// Parses JSON with comments. Throws an InputError that starts with `source` for bad syntax, a
/// repeated key, and nesting or lists past the limits.
/// A list named `grid_key` may have as many items as the largest grid has cells.
Json parse_json(std::string_view text, std::string_view source, std::string_view grid_key = {});

/// The member, or null if there is none. A loop over null visits nothing.
const Json& member_of(const Json& object, std::string_view name);

/// A value in a few words, for a message.
std::string summary_of(const Json& value);

/// Indented text. Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
std::string json_text(const Json& value);

}  // namespace rayreel
