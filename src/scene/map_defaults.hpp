#pragma once

#include "base/json.hpp"
#include "scene/read_map.hpp"

namespace rayreel {

/// Whether `camera`, in canonical form, says where it is.
bool is_placed(const Json& camera);

/// Puts a camera that lacks a position at `start`. `typed` is its scene as it was typed.
void take_start(Json& camera, const Json& typed, const MapStart& start);

/// Gives `scene`, in canonical form, the map's own values for the fields that `typed` lacks. A sky
/// of the map's has no form in JSON, so `shading.sky` is then left out.
void take_map_defaults(Json& scene, const Json& typed, const LoadedMap& map);

}  // namespace rayreel
