#pragma once

#include "base/json.hpp"
#include "scene/assets.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Puts a scene's `map` in canonical form, and builds its walls. Throws an InputError.
Map read_map(Json& map, Assets& assets);

}  // namespace rayreel
