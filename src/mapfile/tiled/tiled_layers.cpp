#include "mapfile/tiled/tiled_layers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "mapfile/tiled/tiled_values.hpp"

namespace rayreel {

namespace {

void collect(const Json& group, const TiledLayer& parent, std::vector<TiledLayer>& layers) {
    for (const Json& json : list_in(group, "layers")) {
        TiledLayer layer{
            &json, parent.names,
            parent.offset + Vec2{number_in(json, "offsetx", 0), number_in(json, "offsety", 0)},
            parent.lineage};
        layer.lineage.push_back(&json);
        layer.names.push_back(text_in(json, "name"));
        const std::string type = text_in(json, "type");
        if (type == "group") collect(json, layer, layers);
        if (type == "tilelayer" || type == "objectgroup") layers.push_back(std::move(layer));
    }
}

/// With `heeds_hiding`, a group does not stand for what is hidden inside it.
bool is_called(const TiledLayer& layer, const Json& wanted, bool heeds_hiding) {
    for (std::size_t i = layer.names.size(); i-- > 0;) {
        // A loop over one name visits that name.
        for (const Json& name : wanted) {
            if (same_name(trim(layer.names[i]), trim(name.get_ref<const std::string&>())))
                return true;
        }
        if (heeds_hiding && is_hidden(*layer.lineage[i])) return false;
    }
    return false;
}

std::string listing(const std::vector<TiledLayer>& layers) {
    constexpr std::size_t kMost = 30;
    std::vector<std::string> names(std::min(layers.size(), kMost));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = in_quotes(layers[i].names.back());
    return fmt::format("{}{}", fmt::join(names, ", "), layers.size() > kMost ? ", ..." : "");
}

/// Those that a field of the map names, or else those called `usual`.
TiledLayers named_by(const TiledLayers& all, const Json& fields, const char* field,
                     const char* usual, bool heeds_hiding) {
    for (const Json& name : member_of(fields, field)) {
        if (std::ranges::any_of(
                all, [&](const TiledLayer& layer) { return is_called(layer, name, false); }))
            continue;
        throw InputError("map.{} asks for {}, but its layers are {}", field, summary_of(name),
                         listing(all));
    }
    const Json wanted = fields.value(field, Json(usual));
    TiledLayers named;
    std::ranges::copy_if(all, std::back_inserter(named), [&](const TiledLayer& layer) {
        return is_called(layer, wanted, heeds_hiding);
    });
    return named;
}

bool is_among(const TiledLayers& layers, const TiledLayer& layer) {
    return std::ranges::binary_search(layers, layer.number, {}, &TiledLayer::number);
}

}  // namespace

std::string TiledLayer::place() const {
    return "layer " + in_quotes(names.back());
}

bool TiledLayer::has_tiles() const {
    return member_of(*json, "type") == "tilelayer";
}

Rgb TiledLayer::tint() const {
    std::array<double, 4> shares{1, 1, 1, 1};
    for (const Json* level : lineage) {
        shares[3] *= std::clamp(number_in(*level, "opacity", 1), 0.0, 1.0);
        const auto colour = colour_in(*level, "tintcolor");
        for (int c = 0; colour && c < 4; ++c) shares[c] *= (*colour)[c] / 255.0;
    }
    return Rgb::from_channels<4>([&](int c) { return std::lround(255 * shares[c]); });
}

bool is_hidden(const Json& layer_or_object) {
    return member_of(layer_or_object, "visible") == false;
}

TiledLayers all_layers(const Json& map) {
    TiledLayers all;
    collect(map, {}, all);
    if (all.empty()) throw InputError("it has no tile layer and no object layer");
    for (std::size_t i = 0; i < all.size(); ++i) all[i].number = i;
    return all;
}

LayerRoles roles_without_tilesets(const TiledLayers& all, const Json& fields) {
    for (const char* field : {"floorLayer", "ceilingLayer"}) {
        if (fields.contains(field))
            throw InputError("map.{} needs the tiles' pictures; set map.tilesets to true", field);
    }
    TiledLayers walls = named_by(all, fields, "layer", "walls", false);
    if (!walls.empty()) return {std::move(walls)};
    if (all.size() == 1) return {all};
    throw InputError(R"(no layer is called "walls"; set map.layer to one or more of {})",
                     listing(all));
}

LayerRoles roles_with_tilesets(const TiledLayers& all, const Json& fields) {
    const LayerRoles named{named_by(all, fields, "layer", "walls", true),
                           named_by(all, fields, "floorLayer", "floor", true),
                           named_by(all, fields, "ceilingLayer", "ceiling", true)};
    LayerRoles roles{.walls = named.walls, .ceiling = named.ceiling};
    const bool is_all_floor = named.walls.empty() && !fields.contains("floorLayer");
    for (const TiledLayer& layer : all) {
        const bool is_shown = std::ranges::none_of(
            layer.lineage, [](const Json* level) { return is_hidden(*level); });
        const bool is_floor = is_among(named.floor, layer);
        const bool is_ceiling = is_among(named.ceiling, layer);
        if (is_floor || (is_all_floor && is_shown && !is_ceiling)) roles.floor.push_back(layer);
        if (is_shown || is_floor || is_ceiling || is_among(named.walls, layer))
            roles.shown.push_back(layer);
    }
    return roles;
}

bool LayerRoles::is_of_walls(const TiledLayer& layer) const {
    return is_among(walls, layer);
}

}  // namespace rayreel
