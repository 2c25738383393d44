#pragma once

#include <string>
#include <string_view>

namespace rayreel {

/// Users' text for HTML or XML, between tags or inside a quoted attribute.
std::string markup_escaped(std::string_view text);

}  // namespace rayreel
