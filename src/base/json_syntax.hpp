#pragma once

#include <string>
#include <string_view>

namespace rayreel {

/// "line:column: cause", in plainer words than the parser's `message` for the usual slips.
std::string explain_syntax(std::string_view text, std::size_t offset, std::string_view message);

}  // namespace rayreel
