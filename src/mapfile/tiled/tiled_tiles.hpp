#pragma once

#include <vector>

#include "mapfile/legend.hpp"
#include "mapfile/tiled/tiled_layers.hpp"
#include "mapfile/walls.hpp"

namespace rayreel {

/// Makes the grid from tile layers, whose tiles measure `tile` pixels. Walls of later layers cover
/// those of earlier ones. A layer that is shifted by part of a cell becomes linedefs.
void read_tile_layers(const std::vector<TiledLayer>& layers, Vec2 tile, const Legend& legend,
                      SurfaceId outside, Walls& walls);

}  // namespace rayreel
