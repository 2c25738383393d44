#pragma once

#include <string_view>

#include "base/json.hpp"

namespace rayreel {

/// A map, a tileset or a template in the form that Tiled gives it as JSON, but that numbers may
/// stay text. Throws an InputError.
Json tiled_json_of(std::string_view xml);

}  // namespace rayreel
