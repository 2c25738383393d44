#pragma once

#include "base/json.hpp"
#include "scene/assets.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Builds the walls from a scene's `map`, in canonical form. Throws an InputError.
Map read_map(const Json& map, Assets& assets);

}  // namespace rayreel
