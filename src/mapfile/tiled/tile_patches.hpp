#pragma once

#include <functional>
#include <vector>

#include "mapfile/map_builder.hpp"
#include "mapfile/tiled/tiled_layers.hpp"

namespace rayreel {

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
struct TilePatch {
    const TiledLayer* layer;
    const Json* data;
    Cell corner;
    int width;
    int height;
};

using TilePatches = std::vector<TilePatch>;

// Each function throws an InputError.

/// Adds those of a tile layer, moved by `shift` whole cells.
void add_patches(const TiledLayer& layer, Vec2 shift, TilePatches& patches);

/// The grid that holds them all, with every cell `empty`.
AreaGrid blank_grid(const TilePatches& patches, SurfaceId empty, SurfaceId outside);

/// Calls `use(index, id)` for each tile, with its index in `grid`.
void for_each_tile(const TilePatch& patch, const Grid& grid,
                   const std::function<void(int, std::uint32_t)>& use);

}  // namespace rayreel
