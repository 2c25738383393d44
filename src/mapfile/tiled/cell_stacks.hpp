#pragma once

#include <unordered_map>
#include <vector>

#include "mapfile/legend.hpp"
#include "mapfile/tiled/tile_patches.hpp"
#include "mapfile/tiled/tile_surfaces.hpp"

namespace rayreel {

/// A tile, or a shape with an area's fields, as it lies on one cell.
struct TileSheet {
    enum class Role { kWall, kFloor, kCeiling, kShape };

    Role role = Role::kShape;
    /// The tile's id, without its flips. 0 where it only reaches in from another cell.
    std::uint32_t id = 0;
    /// It has no tile where the legend has an entry for `id`.
    Stamp stamp;
    Json fields = Json::object();
    std::string place;
};

/// What lies on each cell of a grid. Cells with the same sheets share one number, so that the work
/// of making their surfaces and areas is done once. Each function throws an InputError.
class CellStacks {
public:
    using StackId = std::uint32_t;

    /// `cell` is the size of a cell in pixels.
    CellStacks(const Grid& grid, Vec2 cell, const Legend& legend, Tilesets& tilesets);

    /// `order` is the map's render order, which decides between large tiles that overlap.
    void lay(const TilePatches& patches, TileSheet::Role role, std::string_view order);
    /// Lays `sheet` on the cells in a polygon, if it runs along the grid's lines and lies over no
    /// shape that was refused. Returns whether it did.
    bool lay_shape(const std::vector<Vec2>& corners, TileSheet sheet);

    StackId at(int index) const { return cells_[index]; }
    std::size_t count() const { return stacks_.size(); }
    /// The lowest first.
    std::vector<const TileSheet*> sheets_of(StackId stack) const;

private:
    struct Stack {
        StackId under = 0;
        std::uint32_t sheet = 0;
    };

    /// A sheet of a tile, on the cell that lies `step` from the tile's own.
    struct Piece {
        Cell step;
        std::uint32_t sheet = 0;
    };

    using PlacedTiles = std::vector<std::pair<int, std::uint32_t>>;

    void lay_layer(const TiledLayer& layer, const PlacedTiles& tiles, TileSheet::Role role);
    std::vector<Piece> cut(const TiledLayer& layer, std::uint32_t id, TileSheet::Role role);
    std::uint32_t add_sheet(TileSheet sheet);
    void put(int index, std::uint32_t sheet);
    void count_work(std::size_t steps);

    const Grid& grid_;
    Vec2 cell_;
    const Legend& legend_;
    Tilesets& tilesets_;
    std::vector<TileSheet> sheets_;
    /// The first is empty.
    std::vector<Stack> stacks_ = std::vector<Stack>(1);
    std::unordered_map<std::uint64_t, StackId> ids_;
    std::vector<StackId> cells_;
    std::vector<bool> is_near_refused_;
    std::size_t work_ = 0;
};

}  // namespace rayreel
