#include "mapfile/tiled/cell_maker.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

void CellMaker::fill(const CellStacks& stacks, AreaGrid& grid) {
    struct Made {
        SurfaceId wall = kNoWall;
        AreaId area = 0;
        std::uint32_t symbol = 0;
    };
    std::vector<std::optional<Made>> made(stacks.count());
    grid.areas.resize(grid.cells.size());
    for (int index = 0; index < std::ssize(grid.cells); ++index) {
        std::optional<Made>& cell = made[stacks.at(index)];
        if (!cell) {
            const Look look = look_of(stacks.sheets_of(stacks.at(index)));
            cell = look.is_wall ? Made{wall_of(look.wall), 0, look.symbol}
                                : Made{kNoWall, area_of(look), look.symbol};
            if (cell->wall > UINT16_MAX)
                throw InputError(
                    "more distinct stacks of tiles than the limit of {} for a map with walls",
                    UINT16_MAX);
        }
        grid.cells[index] = cell->wall;
        grid.areas[index] = cell->area;
        if (grid.is_printable() && cell->symbol != 0)
            grid.symbols[index / grid.width][index % grid.width] = Symbol(cell->symbol).key();
    }
    if (std::ranges::all_of(grid.areas, [](AreaId area) { return area == 0; })) grid.areas.clear();
}

AreaId CellMaker::area_of(const TileSheet& shape, std::vector<const TileSheet*> under) {
    std::erase_if(under,
                  [](const TileSheet* sheet) { return sheet->role == TileSheet::Role::kWall; });
    under.push_back(&shape);
    Look look = look_of(under);
    look.given = 0;
    look.wall = {};
    // Each shape is a door of its own.
    return source_.host.copy_area(area_of(look));
}

CellMaker::Look CellMaker::look_of(const std::vector<const TileSheet*>& sheets) const {
    Look look;
    const bool has_wall_tile = std::ranges::any_of(
        sheets, [](const TileSheet* sheet) { return sheet->role == TileSheet::Role::kWall; });
    if (!has_wall_tile && (has_wall_layer_ || sheets.empty()))
        add_legend_entry({TileSheet::Role::kWall}, look);
    for (const TileSheet* sheet : sheets) {
        look.fields.update(sheet->fields);
        if (!sheet->fields.empty()) look.place = sheet->place;
        if (sheet->role == TileSheet::Role::kShape) continue;
        if (sheet->stamp.tile == nullptr) {
            add_legend_entry(*sheet, look);
        } else if (sheet->role == TileSheet::Role::kWall) {
            look.is_wall = sheet->fields.empty();
            look.wall.given = kNoWall;
            look.wall.stamps.push_back(sheet->stamp);
            look.symbol = sheet->id;
        } else {
            (sheet->role == TileSheet::Role::kFloor ? look.floor : look.ceiling)
                .stamps.push_back(sheet->stamp);
        }
    }
    return look;
}

void CellMaker::add_legend_entry(const TileSheet& sheet, Look& look) const {
    const SurfaceId surface = source_.legend.find(Symbol(sheet.id)).value_or(kNoWall);
    const AreaId area = source_.legend.area_of(Symbol(sheet.id));
    if (surface == kNoWall && area == 0) return;
    look.symbol = sheet.id;
    if (area != 0) {
        look.is_wall = false;
        look.wall = {};
        look.given = area;
    } else if (sheet.role == TileSheet::Role::kCeiling) {
        look.ceiling.given = surface;
    } else if (sheet.role == TileSheet::Role::kFloor && has_wall_layer_) {
        look.floor.given = surface;
    } else {
        look.is_wall = true;
        look.wall = {surface};
    }
}

SurfaceId CellMaker::wall_of(const Cover& cover) {
    if (cover.given != kNoWall || cover.stamps.empty()) return cover.given;
    // Every tile fills the face, whatever its size.
    Collage collage{.stamps = cover.stamps};
    for (const Stamp& stamp : collage.stamps) {
        auto [width, height] = cell_at(stamp.tile->size);
        if ((stamp.flips & kSwapsAxes) != 0) std::swap(width, height);
        collage.width = std::max(collage.width, width);
        collage.height = std::max(collage.height, height);
    }
    for (Stamp& stamp : collage.stamps) stamp.box = {0, 0, collage.width, collage.height};
    return surfaces_.id_of(collage);
}

SurfaceId CellMaker::plane_of(const Cover& cover) {
    if (cover.given != kNoWall || cover.stamps.empty()) return cover.given;
    const auto [width, height] = cell_at(cell_);
    return surfaces_.id_of({width, height, Texture::Use::kSurface, cover.stamps});
}

AreaId CellMaker::base_area(const Look& look) {
    if (look.given != 0 || look.fields.empty()) return look.given;
    AreaId& area = by_fields_[look.fields];
    if (area == 0) {
        const std::string label = source_.path.filename().string() + ": " + look.place;
        area = at_place(look.place, [&] { return source_.host.add_area(look.fields, label, {}); });
    }
    return area;
}

AreaId CellMaker::area_of(const Look& look) {
    const AreaId base = base_area(look);
    Area area = source_.builder.areas()[base];
    const auto bare = std::tuple(base, area.floor, area.ceiling, area.wall);
    const bool is_raised = area.floor_moves || area.levels.floor > 0;
    // As in Tiled, a low wall is seen from above as its own tile.
    const bool is_low_wall = is_raised && area.door == 0 && !look.wall.stamps.empty();
    const bool has_own_sky =
        area.is_sky && (!source_.builder.areas()[0].is_sky || look.fields.contains("ceiling"));
    if (area.floor == kNoWall) area.floor = is_low_wall ? wall_of(look.wall) : plane_of(look.floor);
    if (area.ceiling == kNoWall && !has_own_sky) area.ceiling = plane_of(look.ceiling);
    if (area.wall == kNoWall) area.wall = wall_of(look.wall);
    if (area.wall == kNoWall && is_raised) area.wall = plane_of(look.floor);
    area.is_sky = area.is_sky && area.ceiling == kNoWall;

    const auto key = std::tuple(base, area.floor, area.ceiling, area.wall);
    if (key == bare) return base;
    AreaId& id = covered_[key];
    if (id == 0) {
        id = source_.host.copy_area(base);
        source_.builder.areas()[id] = std::move(area);
    }
    return id;
}

}  // namespace rayreel
