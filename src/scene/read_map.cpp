#include "scene/read_map.hpp"

#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

namespace {

Legend read_legend(const Json& entries, Assets& assets, std::vector<Surface>& surfaces) {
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
            legend.set(*symbol, entry.value().is_null() ? kNoWall : surfaces.size());
            if (!entry.value().is_null()) surfaces.push_back(assets.surface(entry.value()));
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

}  // namespace

Map read_map(const Json& map, Assets& assets) {
    if (!map.contains("grid")) throw InputError("map.grid: missing; expected a list of rows");
    std::vector<Surface> surfaces(kPlainWall + 1);
    const Legend legend = within("map.legend", [&] {
        return read_legend(map.value("legend", Json::object()), assets, surfaces);
    });
    const SurfaceId outside = map["outside"] == "wall" ? kPlainWall : kNoWall;
    Grid grid = within("map.grid", [&] { return read_grid(map["grid"], {legend, outside}); });
    return {std::move(grid), std::move(surfaces)};
}

}  // namespace rayreel
