#pragma once

#include <vector>

#include "mapfile/legend.hpp"
#include "mapfile/map_builder.hpp"
#include "mapfile/tiled/tiled_layers.hpp"

namespace rayreel {

/// Makes the grid from tile layers, whose tiles measure `tile` pixels. Walls and areas of later
/// layers cover those of earlier ones. A layer that is shifted by part of a cell becomes linedefs.
void read_tile_layers(const std::vector<TiledLayer>& layers, Vec2 tile, const Legend& legend,
                      SurfaceId outside, MapBuilder& builder);

}  // namespace rayreel
