#pragma once

#include <map>
#include <string_view>

namespace rayreel {

/// The length of each list past limits::kListItems, by the number of lists and objects that start
/// before it. A million small objects take a gigabyte, which must not be spent on refusing them.
std::map<std::size_t, std::size_t> long_lists(std::string_view text);

}  // namespace rayreel
