#pragma once

#include "base/json.hpp"
#include "mapfile/map_source.hpp"
#include "scene/assets.hpp"
#include "scene/moving_parts.hpp"
#include "scene/open_place.hpp"
#include "world/map.hpp"

namespace rayreel {

/// All that a map depends on in the rest of its scene.
struct MapSettings {
    /// Whether the shading's ceiling is the sky.
    bool is_under_sky = false;
    double default_wall_height = 1;
    bool uses_tilesets = false;
    /// Whether a map with no start needs its most open place found.
    bool needs_place = false;

    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

struct LoadedMap {
    Map map;
    MovingParts moving;
    std::optional<MapStart> start;
    MapFacts facts;
    std::optional<OpenPlace> open_place;
};

/// Puts a scene's `map` in canonical form, which `settings` have no part in, and builds its walls
/// and areas. Throws an InputError.
LoadedMap read_map(Json& map, const MapSettings& settings, Assets& assets);

}  // namespace rayreel
