#include "mapfile/tiled/tiled.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/tiled/cell_maker.hpp"
#include "mapfile/tiled/tile_data.hpp"
#include "mapfile/tiled/tiled_object.hpp"
#include "mapfile/tiled/tiled_tiles.hpp"
#include "mapfile/tiled/tiled_values.hpp"
#include "mapfile/tiled/tiled_xml.hpp"

namespace rayreel {

namespace {

std::string place_of(const TiledLayer& layer, const Json& object) {
    return fmt::format("{}, object {}", layer.place(), summary_of(member_of(object, "id")));
}

class TiledReader {
public:
    TiledReader(const Json& map, const MapSource& source)
        : map_(map),
          source_(source),
          builder_(source.builder),
          folder_(source.path.parent_path()),
          cell_{number_in(map, "tilewidth"), number_in(map, "tileheight")},
          files_(source.host) {
        if (cell_.x <= 0 || cell_.y <= 0)
            throw InputError("tilewidth and tileheight must be above 0");
    }

    void read_without_tilesets() {
        const TiledLayers all = all_layers(map_);
        const LayerRoles roles = roles_without_tilesets(all, source_.fields);
        const TilePlan plan = plan_tiles(roles, cell_);
        builder_.set_grid(grid_by_legend(plan.walls, source_.legend, source_.outside));
        for (const TilePlan::Shifted& layer : plan.shifted)
            add_shifted(layer, grid_by_legend(layer.patches, source_.legend, kNoWall),
                        source_.legend, builder_);
        for_each_object(roles.walls,
                        [&](const TiledLayer&, const TiledObject& object) { add_walls(object); });
        look_for_start(all);
    }

    void read_with_tilesets() {
        for (const char* side : {"tilewidth", "tileheight"})
            integer_in(map_, side, 1, limits::kTextureSide);
        const TiledLayers all = all_layers(map_);
        const LayerRoles roles = roles_with_tilesets(all, source_.fields);
        const TilePlan plan = plan_tiles(roles, cell_);
        AreaGrid grid = grid_for(plan, !roles.walls.empty());

        Tilesets tilesets(map_, folder_, files_);
        TileSurfaces surfaces(builder_, colour_in(map_, "backgroundcolor"));
        CellMaker maker(source_, cell_, !roles.walls.empty(), surfaces);
        CellStacks stacks(grid, cell_, source_.legend, tilesets);
        const std::string order = text_in(map_, "renderorder");
        stacks.lay(plan.floor, TileSheet::Role::kFloor, order);
        stacks.lay(plan.ceiling, TileSheet::Role::kCeiling, order);
        stacks.lay(plan.walls, TileSheet::Role::kWall, order);
        for_each_object(roles.shown, [&](const TiledLayer& layer, const TiledObject& object) {
            const Tile* const tile = object.tile(tilesets);
            if (object.is_start(tile)) return set_start(object, tile);
            if (is_hidden(object.json())) return;
            if (tile != nullptr) return add_sprite(object, *tile, layer, surfaces);
            const TileSheet shape{.fields = object.area_fields(),
                                  .place = place_of(layer, object.json())};
            const std::vector<Vec2> corners = object.corners();
            if (!shape.fields.empty() && object.is_closed() && !corners.empty()) {
                if (stacks.lay_shape(corners, shape)) return;
                builder_.add_outline(
                    corners,
                    maker.area_of(shape, sheets_under(object.position(nullptr), grid, stacks)));
            } else if (roles.is_of_walls(layer)) {
                add_walls(object);
            }
        });
        maker.fill(stacks, grid);
        builder_.set_grid(std::move(grid));

        for (const TilePlan::Shifted& layer : plan.shifted) {
            AreaGrid walls = blank_grid(layer.patches, kNoWall, kNoWall);
            CellStacks tiles(walls, cell_, source_.legend, tilesets);
            tiles.lay(layer.patches, TileSheet::Role::kWall, order);
            maker.fill(tiles, walls);
            add_shifted(layer, walls, source_.legend, builder_);
        }
        look_for_start(all);
    }

private:
    AreaGrid grid_for(const TilePlan& plan, bool has_wall_layer) const {
        TilePatches patches = plan.walls;
        patches.append_range(plan.floor);
        patches.append_range(plan.ceiling);
        if (has_wall_layer) return blank_grid(patches, kNoWall, source_.outside);
        if (patches.empty()) {
            // A map of nothing but objects still has ground to stand on.
            const auto side = [&](const char* name) {
                return static_cast<int>(integer_in(map_, name, 0, limits::kGridSide, 0));
            };
            patches.push_back({.width = side("width"), .height = side("height")});
        }
        return blank_grid(patches, kNoWall, source_.is_outside_given ? source_.outside : kNoWall);
    }

    static std::vector<const TileSheet*> sheets_under(Vec2 point, const Grid& grid,
                                                      const CellStacks& stacks) {
        if (!is_within_limits(point) || !grid.contains(cell_at(point))) return {};
        return stacks.sheets_of(stacks.at(grid.index_of(cell_at(point))));
    }

    template <class Use>
    void for_each_object(const TiledLayers& layers, const Use& use) {
        for (const TiledLayer& layer : layers) {
            for (const Json& json : list_in(*layer.json, "objects")) {
                try {
                    use(layer, TiledObject(json, layer, cell_, folder_, files_));
                } catch (const InputError& error) {
                    throw InputError("{}: {}", place_of(layer, json), error.what());
                }
            }
        }
    }

    void add_walls(const TiledObject& object) {
        builder_.add_chain(object.corners(), object.is_closed(), kPlainWall);
    }

    /// The first one counts.
    void set_start(const TiledObject& object, const Tile* tile) {
        if (!builder_.start())
            builder_.set_start({object.position(tile), number_in(object.json(), "rotation", 0)});
    }

    /// In any layer. One that is not drawn may have faults, such as a missing template.
    void look_for_start(const TiledLayers& all) {
        Faults ignored;
        for (const TiledLayer& layer : all) {
            for (const Json& json : member_of(*layer.json, "objects")) {
                if (builder_.start()) return;
                ignored.attempt("", [&] {
                    const TiledObject object(json, layer, cell_, folder_, files_);
                    if (object.is_start(nullptr)) set_start(object, nullptr);
                });
            }
        }
    }

    void add_sprite(const TiledObject& object, const Tile& tile, const TiledLayer& layer,
                    TileSurfaces& surfaces) {
        const Vec2 size = object.size(&tile);
        if (!is_within_limits(size))
            throw InputError("its size is past the limit of {}", limits::kCoordinate);
        // A sprite keeps its picture's proportions, so a stretched object needs a stretched
        // picture.
        const double width =
            std::clamp<double>(std::round(size.x / size.y * tile.size.y), 1, limits::kTextureSide);
        const Box box{0, 0, static_cast<int>(width), static_cast<int>(tile.size.y)};
        const Stamp stamp{&tile, id_in(object.json(), "gid") & (kFlipsX | kFlipsY), box,
                          layer.tint()};
        const SurfaceId surface =
            surfaces.id_of({box.width, box.height, Texture::Use::kCutout, {stamp}});
        builder_.add_prop({object.position(&tile), 0, {{surface, size.y / cell_.y}}});
    }

    const Json& map_;
    const MapSource& source_;
    MapBuilder& builder_;
    Path folder_;
    /// In pixels.
    Vec2 cell_;
    TiledFiles files_;
};

/// The lower edge of the last row. An infinite map ends where its tiles do.
int bottom_of(const Json& map, const Grid& grid) {
    if (member_of(map, "infinite") == true && !grid.cells.empty())
        return grid.corner.row + grid.height;
    const double height = number_in(map, "height");
    if (height >= 0 && height <= limits::kCoordinate) return static_cast<int>(height);
    throw InputError("expected a height from 0 to {}, found {}", limits::kCoordinate, height);
}

}  // namespace

MapFacts read_tiled_json(const Json& map, const MapSource& source) {
    const std::string orientation = text_in(map, "orientation");
    if (!orientation.empty() && !same_name(orientation, "orthogonal")) {
        throw InputError("its orientation is {}; only orthogonal maps have square cells",
                         in_quotes(orientation));
    }
    const MapBuilder::Mark start = source.builder.mark();
    TiledReader reader(map, source);
    if (source.uses_tilesets) {
        reader.read_with_tilesets();
    } else {
        reader.read_without_tilesets();
    }
    if (source.y_is_up) source.builder.flip(bottom_of(map, source.builder.grid()), start);
    return {};
}

MapFacts read_tiled_xml(std::string_view text, const MapSource& source) {
    const Json map = tiled_json_of(text);
    if (!map.contains("layers"))
        throw InputError("this is a tileset or a template; name the map that uses it");
    return read_tiled_json(map, source);
}

}  // namespace rayreel
