#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/vec2.hpp"

namespace rayreel {

/// A tile layer or an object layer of a Tiled map.
struct TiledLayer {
    const Json* json = nullptr;
    /// Those of the groups around it, and then its own.
    std::vector<std::string> names;
    /// In pixels, with the offsets of its groups.
    Vec2 offset;
};

/// The layers that `names` names, in the map's order. With no names, those called "walls", or
/// the only one. A group stands for all in it. Throws an InputError that lists the layers.
std::vector<TiledLayer> choose_layers(const Json& map, const std::vector<std::string>& names);

// Members of Tiled's objects. Each throws an InputError that names the member.

double number_in(const Json& object, const char* name, std::optional<double> fallback = {});
std::string text_in(const Json& object, const char* name);
/// Null where there is none.
const Json& list_in(const Json& object, const char* name);

}  // namespace rayreel
