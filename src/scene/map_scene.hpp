#pragma once

#include <string_view>

#include "base/json.hpp"
#include "scene/read_map.hpp"

// A map file that stands for a scene.

namespace rayreel {

/// Whether a file that was given as a scene is a map. What may be a broken scene is none.
bool is_map_file(const Path& path, std::string_view text);

/// Gives such a scene, as it was typed, its frame rate and its length where it has none.
void time_map_scene(Json& typed);

/// Places and turns its camera, as far as `typed` doesn't. `scene` is in canonical form. Throws an
/// InputError if there is nowhere to stand.
void direct_map_scene(Json& scene, const Json& typed, const LoadedMap& map);

}  // namespace rayreel
