#pragma once

#include "base/json.hpp"
#include "scene/read_map.hpp"

namespace rayreel {

/// Whether a map file is Doom's. One that cannot be read twice, such as a pipe, counts as none.
bool is_wad(const Path& path);

/// Gives `scene`, in canonical form, the map's own values for the fields that `typed` lacks. A sky
/// of the map's has no form in JSON, so `shading.sky` is then left out.
void take_map_defaults(Json& scene, const Json& typed, const LoadedMap& map);

}  // namespace rayreel
