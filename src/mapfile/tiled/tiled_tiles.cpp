#include "mapfile/tiled/tiled_tiles.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

namespace {

void lay_tile(Symbol tile, int index, const Legend& legend, AreaGrid& grid) {
    const SurfaceId surface = legend.find(tile).value_or(kNoWall);
    const AreaId area = legend.has_areas() ? legend.area_of(tile) : 0;
    const bool is_bare_floor = surface == kNoWall && area == 0;
    if (is_bare_floor &&
        (grid.cells[index] != kNoWall || (legend.has_areas() && grid.areas[index] != 0)))
        return;
    grid.cells[index] = surface;
    if (legend.has_areas()) grid.areas[index] = area;
    if (grid.is_printable()) grid.symbols[index / grid.width][index % grid.width] = tile.key();
}

void add_outlines(const Grid& grid, Vec2 shift, MapBuilder& builder) {
    constexpr std::array<Vec2, 4> kNormals{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    for (int index = 0; index < std::ssize(grid.cells); ++index) {
        if (grid.cells[index] == kNoWall) continue;
        const int row = index / grid.width;
        const Vec2 centre = grid.bounds().low + Vec2{index % grid.width + 0.5, row + 0.5};
        for (const Vec2 normal : kNormals) {
            if (grid.is_wall(cell_at(centre + normal))) continue;
            const Vec2 middle = centre + normal / 2;
            builder.add_linedef(
                {{middle - right_of(normal) / 2 + shift, middle + right_of(normal) / 2 + shift},
                 grid.cells[index]});
        }
    }
}

void check_unpacked_size(const TilePlan& plan) {
    std::size_t bytes = 0;
    const auto count = [&](const TilePatches& patches) {
        for (const TilePatch& patch : patches)
            bytes += sizeof(std::uint32_t) * patch.width * patch.height;
    };
    for (const TilePatches* patches : {&plan.walls, &plan.floor, &plan.ceiling}) count(*patches);
    for (const TilePlan::Shifted& layer : plan.shifted) count(layer.patches);
    if (bytes > limits::kFileBytes) {
        throw InputError("unpacked, its tiles are larger than the limit of {} MiB",
                         limits::kFileBytes >> 20);
    }
}

}  // namespace

TilePlan plan_tiles(const LayerRoles& roles, Vec2 cell) {
    TilePlan plan;
    const auto add = [&](const TiledLayers& layers, TilePatches& patches) {
        for (const TiledLayer& layer : layers) {
            if (!layer.has_tiles()) continue;
            const Vec2 shift{layer.offset.x / cell.x, layer.offset.y / cell.y};
            const Vec2 whole{std::round(shift.x), std::round(shift.y)};
            if (shift == whole || &patches != &plan.walls) {
                add_patches(layer, whole, patches);
            } else {
                plan.shifted.push_back({shift});
                add_patches(layer, {}, plan.shifted.back().patches);
            }
        }
    };
    add(roles.walls, plan.walls);
    add(roles.floor, plan.floor);
    add(roles.ceiling, plan.ceiling);
    check_unpacked_size(plan);
    return plan;
}

AreaGrid grid_by_legend(const TilePatches& patches, const Legend& legend, SurfaceId outside) {
    AreaGrid grid = blank_grid(patches, legend.find(Symbol(0)).value_or(kNoWall), outside);
    if (legend.has_areas()) grid.areas.assign(grid.cells.size(), legend.area_of(Symbol(0)));
    for (const TilePatch& patch : patches) {
        for_each_tile(patch, grid, [&](int index, std::uint32_t id) {
            lay_tile(Symbol(without_flips(id)), index, legend, grid);
        });
    }
    return grid;
}

void add_shifted(const TilePlan::Shifted& layer, const AreaGrid& grid, const Legend& legend,
                 MapBuilder& builder) {
    const AreaId empty = legend.area_of(Symbol(0));
    if (std::ranges::any_of(grid.areas, [&](AreaId area) { return area != 0 && area != empty; })) {
        throw InputError(
            "{}: it is offset by part of a cell, so its tiles cannot be areas; move it by "
            "whole cells",
            layer.patches[0].layer->place());
    }
    add_outlines(grid, layer.shift, builder);
}

}  // namespace rayreel
