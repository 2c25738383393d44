#pragma once

#include "mapfile/legend.hpp"
#include "mapfile/tiled/tile_patches.hpp"

namespace rayreel {

/// A map's tiles, by what they become.
struct TilePlan {
    /// A wall layer that is offset by part of a cell, and so becomes linedefs.
    struct Shifted {
        Vec2 shift;
        TilePatches patches;
    };

    TilePatches walls;
    TilePatches floor;
    TilePatches ceiling;
    std::vector<Shifted> shifted;
};

// Each function throws an InputError.

/// `cell` is the size of a cell in pixels.
TilePlan plan_tiles(const LayerRoles& roles, Vec2 cell);

/// The walls and areas that the legend makes of tiles. Later ones cover earlier ones.
AreaGrid grid_by_legend(const TilePatches& patches, const Legend& legend, SurfaceId outside);

/// Adds the faces of the walls in `grid`, which was made of `layer`.
void add_shifted(const TilePlan::Shifted& layer, const AreaGrid& grid, const Legend& legend,
                 MapBuilder& builder);

}  // namespace rayreel
