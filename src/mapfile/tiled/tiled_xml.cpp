#include "mapfile/tiled/tiled_xml.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

using Element = pugi::xml_node;

/// Each takes far more memory than its few letters.
constexpr std::ptrdiff_t kMostTagsAndAttributes = 10'000'000;

Json attributes_of(Element element) {
    Json json = Json::object();
    for (const pugi::xml_attribute attribute : element.attributes())
        json[attribute.name()] = attribute.value();
    for (const char* flag : {"visible", "infinite"}) {
        if (json.contains(flag)) json[flag] = element.attribute(flag).as_bool();
    }
    if (const auto id = parse_number<std::uint32_t>(element.attribute("id").value()))
        json["id"] = *id;
    return json;
}

template <class Convert>
Json list_of(Element parent, const char* name, const Convert& convert) {
    const auto children = parent.children(name);
    if (std::distance(children.begin(), children.end()) > limits::kListItems)
        throw InputError("more <{}> elements than the limit of {}", name, limits::kListItems);
    Json list = Json::array();
    for (const Element child : children) list.push_back(convert(child));
    return list;
}

Json property_json(Element element) {
    Json json = attributes_of(element);
    if (!json.contains("value")) json["value"] = element.child_value();
    if (member_of(json, "type") == "bool") json["value"] = element.attribute("value").as_bool();
    return json;
}

Json with_properties(Element element) {
    Json json = attributes_of(element);
    if (const Element properties = element.child("properties"); !properties.empty())
        json["properties"] = list_of(properties, "property", property_json);
    return json;
}

Json points_json(std::string_view text) {
    if (std::ranges::count(text, ',') > limits::kListItems)
        throw InputError("a shape has more points than the limit of {}", limits::kListItems);
    Json points = Json::array();
    while (!(text = trim(text)).empty()) {
        const std::string_view pair = text.substr(0, text.find(' '));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos)
            throw InputError("expected x,y as a point, found {}", in_quotes(pair));
        points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
        text.remove_prefix(pair.size());
    }
    return points;
}

Json object_json(Element element) {
    Json json = with_properties(element);
    for (const char* shape : {"ellipse", "capsule", "point", "text"}) {
        if (!element.child(shape).empty()) json[shape] = true;
    }
    for (const char* shape : {"polygon", "polyline"}) {
        if (const Element child = element.child(shape); !child.empty())
            json[shape] = points_json(child.attribute("points").value());
    }
    return json;
}

std::uint32_t tile_id_of(std::string_view text) {
    if (const auto id = parse_number<std::uint32_t>(text)) return *id;
    throw InputError("expected a tile's id in the data, found {}", in_quotes(trim(text)));
}

/// Of a <data> or a <chunk>.
Json data_json(Element element, std::string_view encoding) {
    std::string_view text = trim(element.child_value());
    if (encoding == "base64") return text;
    Json tiles = Json::array();
    if (encoding.empty()) {
        for (const Element tile : element.children("tile"))
            tiles.push_back(tile_id_of(tile.attribute("gid").as_string("0")));
        return tiles;
    }
    if (encoding != "csv")
        throw InputError("expected csv or base64 as the encoding, found {}", in_quotes(encoding));
    if (std::ranges::count(text, ',') > std::ptrdiff_t{limits::kGridSide} * limits::kGridSide)
        throw InputError("more tiles than the limit of {0} × {0}", limits::kGridSide);
    while (!text.empty()) {
        const std::string_view item = text.substr(0, text.find(','));
        tiles.push_back(tile_id_of(item));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
    }
    return tiles;
}

void add_tile_data(Element data, bool is_infinite, Json& layer) {
    const std::string_view encoding = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    if (!is_infinite && data.child("chunk").empty()) {
        layer["data"] = data_json(data, encoding);
        return;
    }
    layer["chunks"] = list_of(data, "chunk", [&](Element chunk) {
        Json json = attributes_of(chunk);
        json["data"] = data_json(chunk, encoding);
        return json;
    });
}

Json layers_json(Element parent, bool is_infinite, std::size_t depth) {
    if (depth > limits::kNesting)
        throw InputError("its groups nest deeper than the limit of {}", limits::kNesting);
    Json layers = Json::array();
    for (const Element element : parent.children()) {
        const std::string_view kind = element.name();
        if (kind != "layer" && kind != "objectgroup" && kind != "group") continue;
        if (layers.size() == limits::kListItems)
            throw InputError("more layers than the limit of {}", limits::kListItems);
        Json& layer = layers.emplace_back(attributes_of(element));
        layer["type"] = kind == "layer" ? "tilelayer" : kind;
        if (kind == "group") {
            layer["layers"] = layers_json(element, is_infinite, depth + 1);
            continue;
        }
        at_place("layer " + in_quotes(element.attribute("name").value()), [&] {
            if (kind == "layer") return add_tile_data(element.child("data"), is_infinite, layer);
            layer["objects"] = list_of(element, "object", object_json);
        });
    }
    return layers;
}

Json with_image(Element element) {
    Json json = with_properties(element);
    if (const Element image = element.child("image"); !image.empty()) {
        json["image"] = image.attribute("source").value();
        json["transparentcolor"] = image.attribute("trans").value();
    }
    return json;
}

Json tileset_json(Element element) {
    Json json = with_image(element);
    json["tileoffset"] = attributes_of(element.child("tileoffset"));
    json["tiles"] = list_of(element, "tile", [](Element tile) {
        Json entry = with_image(tile);
        entry["animation"] = list_of(tile.child("animation"), "frame", attributes_of);
        return entry;
    });
    return json;
}

Json document_json(Element root) {
    const std::string_view kind = root.name();
    if (kind == "tileset") return tileset_json(root);
    if (kind == "template") {
        return {{"tileset", attributes_of(root.child("tileset"))},
                {"object", object_json(root.child("object"))}};
    }
    if (kind != "map")
        throw InputError("this XML is not Tiled's: its root is {}, not map", in_quotes(kind));
    Json map = attributes_of(root);
    map["tilesets"] = list_of(root, "tileset", tileset_json);
    map["layers"] = layers_json(root, root.attribute("infinite").as_bool(), 0);
    return map;
}

}  // namespace

Json tiled_json_of(std::string_view xml) {
    if (std::ranges::count(xml, '<') + std::ranges::count(xml, '=') > kMostTagsAndAttributes) {
        throw InputError(
            "more tags and attributes than the limit of {}; save the tile layers as CSV or base64",
            kMostTagsAndAttributes);
    }
    // pugixml does not recurse, and expands no entity that a document declares.
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status != pugi::status_ok) {
        throw InputError("line {}: the XML is damaged or cut short: {}",
                         std::ranges::count(xml.substr(0, result.offset), '\n') + 1,
                         lower_case(result.description()));
    }
    return document_json(document.document_element());
}

}  // namespace rayreel
