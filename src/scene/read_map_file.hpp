#pragma once

#include <optional>
#include <vector>

#include "mapfile/map_source.hpp"

namespace rayreel {

/// Whether a map file is Doom's. One that cannot be read twice, such as a pipe, counts as none.
bool is_wad(const Path& path);

/// What a map file holds besides that which its reader has put in the builder.
struct MapFileContent {
    MapFacts facts;
    std::optional<AreaGrid> grid;
    /// As PictureGrid::unexplored.
    std::vector<bool> unexplored;
    /// A map in a scene's own form, which is yet to be read.
    std::optional<Json> map;
};

/// Hands a file to the reader of its format. Throws an InputError that names the file.
MapFileContent read_map_file(const MapSource& source);

}  // namespace rayreel
