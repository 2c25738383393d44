#pragma once

#include <functional>
#include <span>

#include "base/rgb.hpp"
#include "schema/type.hpp"

namespace rayreel::types {

/// Numbers may also be written in quotes, and whole ones with a fraction of zero.
TypePtr number(Range range = {});
TypePtr integer(Range range);
TypePtr boolean();
TypePtr null();
TypePtr choice(std::span<const std::string_view> names);

/// Any string that `check` lets pass. It throws an InputError for the others.
TypePtr text(std::string words = "text", std::function<void(const std::string&)> check = {},
             std::string pattern = {});
TypePtr colour();

/// Reads "#rgb" or "#rrggbb". Throws an InputError for anything else.
Rgb parse_colour(const std::string& text);
/// As "#rrggbb".
std::string colour_text(Rgb colour);

}  // namespace rayreel::types
