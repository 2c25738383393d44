#include "scene/read_map.hpp"

#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"
#include "mapfile/walls.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

/// Numbers the surfaces of a map, each distinct one once.
class SurfaceTable {
public:
    explicit SurfaceTable(Assets& assets) : assets_(assets) {}

    /// Null is the plain wall.
    SurfaceId id_of(const Json& surface) {
        if (surface.is_null()) return kPlainWall;
        if (const auto known = ids_.find(surface); known != ids_.end()) return known->second;
        surfaces_.push_back(assets_.surface(surface));
        return ids_[surface] = surfaces_.size() - 1;
    }

    std::vector<Surface> take() { return std::move(surfaces_); }

private:
    Assets& assets_;
    std::vector<Surface> surfaces_{kPlainWall + 1};
    std::map<Json, SurfaceId> ids_;
};

Legend read_legend(const Json& entries, SurfaceTable& surfaces) {
    if (entries.size() > limits::kLegendEntries) {
        throw InputError("more entries than the limit of {}", limits::kLegendEntries);
    }
    Legend legend;
    Faults faults;
    std::set<std::int64_t> seen;
    for (const auto& entry : entries.items()) {
        faults.attempt(in_quotes(entry.key()), [&] {
            const auto symbol = Symbol::from_key(entry.key());
            if (!symbol) throw InputError("expected one character or an integer as the key");
            if (!seen.insert(symbol->code()).second) throw InputError("repeats {}", symbol->key());
            legend.set(*symbol, entry.value().is_null() ? kNoWall : surfaces.id_of(entry.value()));
        });
    }
    faults.throw_if_any();
    return legend;
}

Grid read_grid(const Json& rows, GridBuilder builder) {
    for (const Json& row : rows) {
        builder.start_row();
        if (row.is_string()) {
            builder.add_characters(row.get_ref<const std::string&>());
        } else {
            for (const Json& cell : row) builder.add(Symbol(cell.get<std::int64_t>()));
        }
    }
    return builder.finish();
}

/// Calls `use(item, surface)` for each item of one of the map's lists.
template <class Use>
void for_each_covered(const Json& map, std::string_view name, SurfaceTable& surfaces,
                      const Use& use) {
    std::size_t index = 0;
    try {
        for (const Json& item : member_of(map, name)) {
            use(item, surfaces.id_of(member_of(item, "surface")));
            ++index;
        }
    } catch (const InputError& error) {
        throw InputError("map.{}[{}]: {}", name, index, error.what());
    }
}

void read_linedefs(const Json& map, SurfaceTable& surfaces, Walls& walls) {
    for_each_covered(map, "linedefs", surfaces, [&](const Json& linedef, SurfaceId surface) {
        walls.add({{point_of(linedef["start"]), point_of(linedef["end"])}, surface});
    });
    for_each_covered(map, "polygons", surfaces, [&](const Json& polygon, SurfaceId surface) {
        walls.add_chain(points_of(polygon["points"]), polygon["closed"], surface);
    });
}

}  // namespace

Map read_map(const Json& map, Assets& assets) {
    if (!map.contains("grid") && !map.contains("linedefs") && !map.contains("polygons")) {
        throw InputError("map: no walls; give grid, linedefs or polygons");
    }
    SurfaceTable surfaces(assets);
    const Legend legend =
        within("map.legend", [&] { return read_legend(member_of(map, "legend"), surfaces); });
    const SurfaceId outside = map["outside"] == "wall" ? kPlainWall : kNoWall;
    Walls walls;
    if (map.contains("grid")) {
        walls.grid = within("map.grid", [&] { return read_grid(map["grid"], {legend, outside}); });
    }
    read_linedefs(map, surfaces, walls);
    return {std::move(walls.grid), std::move(walls.linedefs), surfaces.take(), map["wallHeight"]};
}

}  // namespace rayreel
