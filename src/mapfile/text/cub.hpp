#pragma once

#include <optional>
#include <string_view>

#include "mapfile/map_source.hpp"

namespace rayreel {

/// A level of cub3D, with y pointing down.
struct CubLevel {
    AreaGrid grid;
    std::optional<MapStart> start;
    MapFacts facts;
};

/// Whether a file is named as cub3D's are, or names its four walls' textures as they do.
bool is_cub(const Path& path, std::string_view text);

/// Throws an InputError.
CubLevel read_cub(std::string_view text, const MapSource& source);

}  // namespace rayreel
