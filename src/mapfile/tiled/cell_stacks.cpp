#include "mapfile/tiled/cell_stacks.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "mapfile/tiled/tile_data.hpp"
#include "mapfile/tiled/tiled_properties.hpp"
#include "mapfile/tiled/tiled_values.hpp"
#include "world/outlines.hpp"

namespace rayreel {

namespace {

/// What Tiled covers with a tile, in pixels from its cell's corner. A large one reaches up and to
/// the right.
Bounds cover_of(const Tile& tile, bool is_turned, Vec2 cell) {
    const auto turned = [&](Vec2 size) { return is_turned ? Vec2{size.y, size.x} : size; };
    Vec2 room = tile.size;
    Vec2 size = tile.size;
    if (text_in(*tile.tileset, "tilerendersize") == "grid") {
        room = size = cell;
        if (text_in(*tile.tileset, "fillmode") == "preserve-aspect-fit")
            size = tile.size * std::min(cell.x / tile.size.x, cell.y / tile.size.y);
    }
    const Vec2 low =
        Vec2{0, cell.y - turned(room).y} + turned(room - size) / 2 +
        Vec2{tile.offset.x * size.x / tile.size.x, tile.offset.y * size.y / tile.size.y};
    return {low, low + turned(size)};
}

bool runs_along_cells(const std::vector<Vec2>& corners, const Grid& grid) {
    const Bounds all = grid.bounds();
    Vec2 last = corners.back();
    return std::ranges::all_of(corners, [&](Vec2 corner) {
        const Vec2 before = std::exchange(last, corner);
        return corner == Vec2{std::clamp(std::floor(corner.x), all.low.x, all.high.x),
                              std::clamp(std::floor(corner.y), all.low.y, all.high.y)} &&
               (corner.x == before.x || corner.y == before.y);
    });
}

}  // namespace

CellStacks::CellStacks(const Grid& grid, Vec2 cell, const Legend& legend, Tilesets& tilesets)
    : grid_(grid),
      cell_(cell),
      legend_(legend),
      tilesets_(tilesets),
      cells_(grid.cells.size()),
      is_near_refused_(grid.cells.size()) {}

void CellStacks::lay(const TilePatches& patches, TileSheet::Role role, std::string_view order) {
    const int across = order.starts_with("left") ? -1 : 1;
    const int down = order.ends_with("up") ? -1 : 1;
    const auto rank = [&](const PlacedTiles::value_type& tile) {
        return tile.first / grid_.width * grid_.width * down + tile.first % grid_.width * across;
    };
    for (auto patch = patches.begin(); patch != patches.end();) {
        const TiledLayer& layer = *patch->layer;
        PlacedTiles tiles;
        for (; patch != patches.end() && patch->layer == &layer; ++patch)
            for_each_tile(*patch, grid_,
                          [&](int index, std::uint32_t id) { tiles.emplace_back(index, id); });
        if (!std::ranges::is_sorted(tiles, {}, rank)) std::ranges::stable_sort(tiles, {}, rank);
        lay_layer(layer, tiles, role);
    }
}

void CellStacks::lay_layer(const TiledLayer& layer, const PlacedTiles& tiles,
                           TileSheet::Role role) {
    std::unordered_map<std::uint32_t, std::vector<Piece>> pieces;
    for (const auto& tile : tiles) {
        const Cell cell = grid_.cell_of(tile.first);
        std::vector<Piece>& known = pieces[tile.second];
        if (known.empty()) {
            known = at_place(fmt::format("{}, cell ({}, {})", layer.place(), cell.column, cell.row),
                             [&] { return cut(layer, tile.second, role); });
        }
        count_work(known.size());
        for (const Piece& piece : known) {
            const Cell target{cell.column + piece.step.column, cell.row + piece.step.row};
            if (grid_.contains(target)) put(grid_.index_of(target), piece.sheet);
        }
    }
}

std::vector<CellStacks::Piece> CellStacks::cut(const TiledLayer& layer, std::uint32_t id,
                                               TileSheet::Role role) {
    TileSheet own{role, without_flips(id)};
    if (legend_.is_given(Symbol(own.id))) return {{{}, add_sheet(own)}};
    const Tile& tile = tilesets_.tile(id);
    own.place = tile.place;
    at_place(tile.place, [&] { read_area_properties(*tile.entry, tile.folder, own.fields); });
    own.stamp = {&tile, id - own.id, {}, layer.tint()};
    if (role == TileSheet::Role::kWall) return {{{}, add_sheet(own)}};

    const Bounds cover = cover_of(tile, (id & kSwapsAxes) != 0, cell_);
    const Vec2 low = cover.low + layer.offset -
                     Vec2{std::round(layer.offset.x / cell_.x) * cell_.x,
                          std::round(layer.offset.y / cell_.y) * cell_.y};
    if (!is_within_limits(low))
        throw InputError("{}: its offset is past the limit of ±{}", tile.place,
                         limits::kCoordinate);
    const auto whole = [](double pixels) { return static_cast<int>(std::lround(pixels)); };
    const Box box{whole(low.x), whole(low.y), whole(cover.size().x), whole(cover.size().y)};
    own.stamp.box = box;
    std::vector<Piece> pieces{{{}, add_sheet(own)}};
    const Cell first = cell_at({box.x / cell_.x, box.y / cell_.y});
    const Cell last =
        cell_at({(box.x + box.width - 1) / cell_.x, (box.y + box.height - 1) / cell_.y});
    for (int row = first.row; row <= last.row; ++row) {
        for (int column = first.column; column <= last.column; ++column) {
            if (row == 0 && column == 0) continue;
            TileSheet part{role, 0, own.stamp};
            part.stamp.box.x -= whole(column * cell_.x);
            part.stamp.box.y -= whole(row * cell_.y);
            pieces.push_back({{column, row}, add_sheet(std::move(part))});
        }
    }
    return pieces;
}

bool CellStacks::lay_shape(const std::vector<Vec2>& corners, TileSheet sheet) {
    Bounds bounds;
    for (const Vec2 corner : corners) bounds.include(corner);
    if (!is_within_limits(bounds.low) || !is_within_limits(bounds.high)) return false;
    check_outline(corners);
    const Bounds all = grid_.bounds();
    const auto each_cell = [&](const auto& use) {
        const Cell first =
            cell_at({std::max(bounds.low.x, all.low.x), std::max(bounds.low.y, all.low.y)});
        for (int row = first.row; row < std::min(bounds.high.y, all.high.y); ++row) {
            for (int column = first.column; column < std::min(bounds.high.x, all.high.x);
                 ++column) {
                count_work(1);
                use(grid_.index_of({column, row}), Vec2{column + 0.5, row + 0.5});
            }
        }
    };
    bool fits = runs_along_cells(corners, grid_);
    each_cell([&](int index, Vec2) { fits = fits && !is_near_refused_[index]; });
    if (!fits) {
        each_cell([&](int index, Vec2) { is_near_refused_[index] = true; });
        return false;
    }
    Outlines outline({{corners, 0}});
    const std::uint32_t number = add_sheet(std::move(sheet));
    each_cell([&](int index, Vec2 centre) {
        if (outline.area_at(centre)) put(index, number);
    });
    return true;
}

std::vector<const TileSheet*> CellStacks::sheets_of(StackId stack) const {
    std::vector<const TileSheet*> sheets;
    for (; stack != 0; stack = stacks_[stack].under)
        sheets.push_back(&sheets_[stacks_[stack].sheet]);
    std::ranges::reverse(sheets);
    return sheets;
}

std::uint32_t CellStacks::add_sheet(TileSheet sheet) {
    if (sheets_.size() == limits::kListItems)
        throw InputError("more distinct pieces of tiles than the limit of {}", limits::kListItems);
    sheets_.push_back(std::move(sheet));
    return sheets_.size() - 1;
}

void CellStacks::put(int index, std::uint32_t sheet) {
    StackId& stack = cells_[index];
    const auto [known, is_new] =
        ids_.try_emplace(std::uint64_t{stack} << 32 | sheet, stacks_.size());
    if (is_new && stacks_.size() > limits::kListItems)
        throw InputError("more distinct stacks of tiles than the limit of {}", limits::kListItems);
    if (is_new) stacks_.push_back({stack, sheet});
    stack = known->second;
}

void CellStacks::count_work(std::size_t steps) {
    constexpr std::size_t kMost = 70'000'000;
    work_ += steps;
    if (work_ > kMost)
        throw InputError("its tiles and shapes together cover more cells than the limit of {}",
                         kMost);
}

}  // namespace rayreel
