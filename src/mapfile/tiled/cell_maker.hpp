#pragma once

#include <map>

#include "mapfile/map_source.hpp"
#include "mapfile/tiled/cell_stacks.hpp"

namespace rayreel {

/// Makes walls and areas of what lies on cells. Each function throws an InputError.
class CellMaker {
public:
    /// `cell` is the size of a cell in pixels. Where the map has no wall layer, a surface in the
    /// legend makes a wall of a floor's tile.
    CellMaker(const MapSource& source, Vec2 cell, bool has_wall_layer, TileSurfaces& surfaces)
        : source_(source), cell_(cell), has_wall_layer_(has_wall_layer), surfaces_(surfaces) {}

    void fill(const CellStacks& stacks, AreaGrid& grid);
    /// The area of a shape that does not fit the cells, with the planes of the cell `under` it.
    AreaId area_of(const TileSheet& shape, std::vector<const TileSheet*> under);

private:
    /// A cell's wall, floor or ceiling: the legend's surface, or else tiles.
    struct Cover {
        SurfaceId given = kNoWall;
        std::vector<Stamp> stamps;
    };

    struct Look {
        bool is_wall = false;
        Cover wall;
        Cover floor;
        Cover ceiling;
        /// The legend's area, or else its fields.
        AreaId given = 0;
        Json fields = Json::object();
        std::string place;
        /// The tile that `info` prints.
        std::uint32_t symbol = 0;
    };

    Look look_of(const std::vector<const TileSheet*>& sheets) const;
    void add_legend_entry(const TileSheet& sheet, Look& look) const;
    SurfaceId wall_of(const Cover& cover);
    SurfaceId plane_of(const Cover& cover);
    AreaId base_area(const Look& look);
    AreaId area_of(const Look& look);

    const MapSource& source_;
    Vec2 cell_;
    bool has_wall_layer_;
    TileSurfaces& surfaces_;
    std::map<Json, AreaId> by_fields_;
    std::map<std::tuple<AreaId, SurfaceId, SurfaceId, SurfaceId>, AreaId> covered_;
};

}  // namespace rayreel
