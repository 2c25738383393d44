#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_builder.hpp"

namespace rayreel {

struct TiledOptions {
    /// Empty for the default.
    std::vector<std::string> layers;
    SurfaceId outside = kPlainWall;
    /// Whether to flip the map, so that its last row lies at y = 0.
    bool y_is_up = false;
    /// Reads a JSON file that the map names. Throws an InputError.
    std::function<const Json&(const std::string&)> read_template;
};

/// Adds the walls of an orthogonal Tiled map, in cells. Throws an InputError.
void read_tiled(const Json& map, const TiledOptions& options, const Legend& legend,
                MapBuilder& builder);

}  // namespace rayreel
