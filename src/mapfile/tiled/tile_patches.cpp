#include "mapfile/tiled/tile_patches.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/map_file.hpp"
#include "mapfile/tiled/tile_data.hpp"
#include "mapfile/tiled/tiled_values.hpp"

namespace rayreel {

namespace {

TilePatch patch_of(const TiledLayer& layer, const Json& json, Vec2 shift) {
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

}  // namespace

void add_patches(const TiledLayer& layer, Vec2 shift, TilePatches& patches) {
    at_place(layer.place(), [&] {
        if (!layer.json->contains("chunks")) patches.push_back(patch_of(layer, *layer.json, shift));
        for (const Json& chunk : list_in(*layer.json, "chunks"))
            patches.push_back(patch_of(layer, chunk, shift));
    });
}

AreaGrid blank_grid(const TilePatches& patches, SurfaceId empty, SurfaceId outside) {
    Bounds bounds;
    for (const TilePatch& patch : patches) {
        const Vec2 corner{1.0 * patch.corner.column, 1.0 * patch.corner.row};
        bounds.include(corner);
        bounds.include(corner + Vec2{1.0 * patch.width, 1.0 * patch.height});
    }
    if (bounds.empty() || bounds.size().x * bounds.size().y == 0) return {};
    const auto [width, height] = cell_at(bounds.size());
    check_grid_size(width, height);
    AreaGrid grid{{.width = width, .height = height, .outside = outside}, {}};
    grid.corner = cell_at(bounds.low);
    grid.reading = name_of(MapFormat::kTiled);
    if (grid.is_printable()) grid.symbols.assign(height, std::vector<std::string>(width, "."));
    grid.cells.assign(width * height, empty);
    return grid;
}

void for_each_tile(const TilePatch& patch, const Grid& grid,
                   const std::function<void(int, std::uint32_t)>& use) {
    const auto tiles = at_place(patch.layer->place(), [&] {
        return decode_tiles(*patch.data, text_in(*patch.layer->json, "compression"),
                            patch.width * patch.height);
    });
    const std::uint32_t* tile = tiles.data();
    for (int row = 0; row < patch.height; ++row) {
        const int first = grid.index_of({patch.corner.column, patch.corner.row + row});
        for (int index = first; index < first + patch.width; ++index, ++tile) {
            if (without_flips(*tile) != 0) use(index, *tile);
        }
    }
}

}  // namespace rayreel
