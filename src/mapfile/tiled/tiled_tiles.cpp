#include "mapfile/tiled/tiled_tiles.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

namespace {

/// A rectangle of tiles: a whole layer, or one chunk of an infinite one.
struct Patch {
    const TiledLayer* layer;
    const Json* data;
    Cell corner;
    int width;
    int height;
};

std::string place_of(const TiledLayer& layer) {
    return "layer " + in_quotes(layer.names.back());
}

Patch patch_of(const TiledLayer& layer, const Json& json, Vec2 shift) {
    const Vec2 corner = Vec2{number_in(json, "x", 0), number_in(json, "y", 0)} + shift;
    const Vec2 size{number_in(json, "width"), number_in(json, "height")};
    if (size.x < 0 || size.y < 0) throw InputError("its size is negative");
    check_grid_size(static_cast<int>(std::min(size.x, 1e9)),
                    static_cast<int>(std::min(size.y, 1e9)));
    if (!is_within_limits(corner))
        throw InputError("it lies past the limit of ±{}", limits::kCoordinate);
    return {&layer, &member_of(json, "data"), cell_at(corner), static_cast<int>(size.x),
            static_cast<int>(size.y)};
}

void add_patches(const TiledLayer& layer, Vec2 shift, std::vector<Patch>& patches) {
    at_place(place_of(layer), [&] {
        if (!layer.json->contains("chunks")) patches.push_back(patch_of(layer, *layer.json, shift));
        for (const Json& chunk : list_in(*layer.json, "chunks"))
            patches.push_back(patch_of(layer, chunk, shift));
    });
}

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

void lay(const Patch& patch, const Legend& legend, AreaGrid& grid) {
    const auto tiles = at_place(place_of(*patch.layer), [&] {
        return decode_tiles(*patch.data, text_in(*patch.layer->json, "compression"),
                            patch.width * patch.height);
    });
    const std::uint32_t* tile = tiles.data();
    for (int row = 0; row < patch.height; ++row) {
        const int first = grid.index_of({patch.corner.column, patch.corner.row + row});
        for (int index = first; index < first + patch.width; ++index) {
            if (const std::uint32_t id = without_flips(*tile++); id != 0)
                lay_tile(Symbol(id), index, legend, grid);
        }
    }
}

AreaGrid grid_of(const std::vector<Patch>& patches, const Legend& legend, SurfaceId outside) {
    Bounds bounds;
    for (const Patch& patch : patches) {
        const Vec2 corner{1.0 * patch.corner.column, 1.0 * patch.corner.row};
        bounds.include(corner);
        bounds.include(corner + Vec2{1.0 * patch.width, 1.0 * patch.height});
    }
    if (bounds.empty() || bounds.size().x * bounds.size().y == 0) return {};
    const auto [width, height] = cell_at(bounds.size());
    check_grid_size(width, height);
    AreaGrid grid{{width,
                   height,
                   outside,
                   {},
                   cell_at(bounds.low),
                   std::string(name_of(MapFormat::kTiled)),
                   {}},
                  {}};
    if (grid.is_printable()) grid.symbols.assign(height, std::vector<std::string>(width, "."));
    grid.cells.assign(width * height, legend.find(Symbol(0)).value_or(kNoWall));
    if (legend.has_areas()) grid.areas.assign(grid.cells.size(), legend.area_of(Symbol(0)));
    for (const Patch& patch : patches) lay(patch, legend, grid);
    return grid;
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

}  // namespace

void read_tile_layers(const std::vector<TiledLayer>& layers, Vec2 tile, const Legend& legend,
                      SurfaceId outside, MapBuilder& builder) {
    std::vector<Patch> aligned;
    std::vector<std::pair<Vec2, std::vector<Patch>>> shifted;
    for (const TiledLayer& layer : layers) {
        if (text_in(*layer.json, "type") != "tilelayer") continue;
        const Vec2 shift{layer.offset.x / tile.x, layer.offset.y / tile.y};
        if (shift == Vec2{std::floor(shift.x), std::floor(shift.y)}) {
            add_patches(layer, shift, aligned);
        } else {
            add_patches(layer, {}, shifted.emplace_back(shift, std::vector<Patch>()).second);
        }
    }
    std::size_t bytes = 0;
    const auto count = [&](const std::vector<Patch>& patches) {
        for (const Patch& patch : patches)
            bytes += sizeof(std::uint32_t) * patch.width * patch.height;
    };
    count(aligned);
    for (const auto& [shift, patches] : shifted) count(patches);
    if (bytes > limits::kFileBytes) {
        throw InputError("unpacked, its tiles are larger than the limit of {} MiB",
                         limits::kFileBytes >> 20);
    }

    builder.set_grid(grid_of(aligned, legend, outside));
    for (const auto& [shift, patches] : shifted) {
        const AreaGrid grid = grid_of(patches, legend, kNoWall);
        const AreaId empty = legend.area_of(Symbol(0));
        if (std::ranges::any_of(grid.areas,
                                [&](AreaId area) { return area != 0 && area != empty; })) {
            throw InputError(
                "{}: it is offset by part of a cell, so its tiles cannot be areas; move it by "
                "whole cells",
                place_of(*patches[0].layer));
        }
        add_outlines(grid, shift, builder);
    }
}

}  // namespace rayreel
