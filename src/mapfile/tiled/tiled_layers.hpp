#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/rgb.hpp"
#include "base/vec2.hpp"

namespace rayreel {

/// A tile layer or an object layer of a Tiled map.
struct TiledLayer {
    const Json* json = nullptr;
    /// Those of the groups around it, and then its own.
    std::vector<std::string> names;
    /// In pixels, with the offsets of its groups.
    Vec2 offset;
    /// Its groups, and then itself.
    std::vector<const Json*> lineage;
    /// Its place in the map's order.
    std::size_t number = 0;

    /// For messages.
    std::string place() const;
    bool has_tiles() const;
    /// Channel 3 is the opacity.
    Rgb tint() const;
};

/// In the map's order.
using TiledLayers = std::vector<TiledLayer>;

struct LayerRoles {
    TiledLayers walls;
    TiledLayers floor;
    TiledLayers ceiling;
    /// All that are visible or named.
    TiledLayers shown;

    bool is_of_walls(const TiledLayer& layer) const;
};

bool is_hidden(const Json& layer_or_object);

// Each throws an InputError. `fields` are those of the scene's map.

TiledLayers all_layers(const Json& map);
/// Only walls, and always some.
LayerRoles roles_without_tilesets(const TiledLayers& all, const Json& fields);
LayerRoles roles_with_tilesets(const TiledLayers& all, const Json& fields);

}  // namespace rayreel
