#include "mapfile/tiled/tiled_layers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

void collect(const Json& group, const TiledLayer& parent, std::vector<TiledLayer>& layers) {
    for (const Json& json : list_in(group, "layers")) {
        TiledLayer layer{
            &json, parent.names,
            parent.offset + Vec2{number_in(json, "offsetx", 0), number_in(json, "offsety", 0)}};
        layer.names.push_back(text_in(json, "name"));
        const std::string type = text_in(json, "type");
        if (type == "group") collect(json, layer, layers);
        if (type == "tilelayer" || type == "objectgroup") layers.push_back(std::move(layer));
    }
}

bool is_called(const TiledLayer& layer, std::string_view wanted) {
    return std::ranges::any_of(
        layer.names, [&](const std::string& name) { return same_name(trim(name), trim(wanted)); });
}

std::string listing(const std::vector<TiledLayer>& layers) {
    constexpr std::size_t kMost = 30;
    std::vector<std::string> names(std::min(layers.size(), kMost));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = in_quotes(layers[i].names.back());
    return fmt::format("{}{}", fmt::join(names, ", "), layers.size() > kMost ? ", ..." : "");
}

[[noreturn]] void reject(const Json& object, const char* name, const char* expected) {
    throw InputError("expected {} as \"{}\", found {}", expected, name,
                     object.contains(name) ? summary_of(object[name]) : "nothing");
}

}  // namespace

std::vector<TiledLayer> choose_layers(const Json& map, const std::vector<std::string>& names) {
    std::vector<TiledLayer> all;
    collect(map, {}, all);
    if (all.empty()) throw InputError("it has no tile layer and no object layer");
    const auto exists = [&](std::string_view name) {
        return std::ranges::any_of(all,
                                   [&](const TiledLayer& layer) { return is_called(layer, name); });
    };
    for (const std::string& name : names) {
        if (exists(name)) continue;
        throw InputError("map.layer asks for {}, but its layers are {}", in_quotes(name),
                         listing(all));
    }
    if (names.empty() && all.size() == 1) return all;
    if (names.empty() && !exists("walls")) {
        throw InputError(R"(no layer is called "walls"; set map.layer to one or more of {})",
                         listing(all));
    }
    std::erase_if(all, [&](const TiledLayer& layer) {
        if (names.empty()) return !is_called(layer, "walls");
        return std::ranges::none_of(
            names, [&](const std::string& name) { return is_called(layer, name); });
    });
    return all;
}

double number_in(const Json& object, const char* name, std::optional<double> fallback) {
    const Json& value = member_of(object, name);
    if (value.is_null()) {
        if (fallback) return *fallback;
    } else if (value.is_number()) {
        return value;
    } else if (value.is_string()) {
        const auto number = parse_number<double>(value.get_ref<const std::string&>());
        if (number && std::isfinite(*number)) return *number;
    }
    reject(object, name, "a number");
}

std::string text_in(const Json& object, const char* name) {
    const Json& value = member_of(object, name);
    if (!value.is_string() && !value.is_null()) reject(object, name, "text");
    return value.is_null() ? "" : value.get<std::string>();
}

const Json& list_in(const Json& object, const char* name) {
    const Json& value = member_of(object, name);
    if (!value.is_array() && !value.is_null()) reject(object, name, "a list of objects");
    return value;
}

}  // namespace rayreel
