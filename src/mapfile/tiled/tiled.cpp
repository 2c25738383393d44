#include "mapfile/tiled/tiled.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "base/text.hpp"
#include "mapfile/tiled/tiled_layers.hpp"
#include "mapfile/tiled/tiled_tiles.hpp"

namespace rayreel {

namespace {

/// The fields that make an object something other than a rectangle.
constexpr std::array kShapes{"polygon", "polyline", "gid", "text", "ellipse", "capsule", "point"};

bool has_shape(const Json& object, const char* shape) {
    return object.contains(shape) && object[shape] != false;
}

/// The templates read so far, by name.
using Templates = std::map<std::string, Json>;

/// An object made from a template holds only what differs from it.
Json completed(const Json& object, const MapSource& source, Templates& templates) {
    const std::string name = text_in(object, "template");
    try {
        Json& known = templates[name];
        if (known.is_null()) {
            const Path path = source.host.locate(source.path.parent_path(), name);
            known = parse_json(text_of(source.host.read(path)), name);
        }
        const Json& base = member_of(known, "object");
        Json whole = base.is_object() ? base : Json::object();
        // An object has one shape, so its own replaces the template's.
        const auto is_own = [&](const char* shape) { return has_shape(object, shape); };
        if (std::ranges::any_of(kShapes, is_own)) {
            for (const char* shape : kShapes) whole.erase(shape);
        }
        whole.update(object);
        return whole;
    } catch (const InputError&) {
        throw InputError(
            R"(its shape is in the template {}, which is missing or not JSON; export with "Detach templates" )"
            "on in Tiled's preferences",
            in_quotes(name));
    }
}

/// In pixels from the object's origin. None for shapes that are no walls.
std::vector<Vec2> corners_of(const Json& object) {
    std::vector<Vec2> corners;
    for (const Json& point : list_in(object, object.contains("polygon") ? "polygon" : "polyline")) {
        corners.push_back({number_in(point, "x"), number_in(point, "y")});
    }
    for (const char* shape : kShapes) {
        if (has_shape(object, shape)) return corners;
    }
    const Vec2 size{number_in(object, "width", 0), number_in(object, "height", 0)};
    return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

void add_object(const Json& object, Vec2 offset, Vec2 tile, MapBuilder& builder) {
    const Vec2 origin = offset + Vec2{number_in(object, "x", 0), number_in(object, "y", 0)};
    const Vec2 turned_x = maths::direction(number_in(object, "rotation", 0));
    std::vector<Vec2> corners = corners_of(object);
    for (Vec2& corner : corners) {
        const Vec2 pixel = origin + turned_x * corner.x + right_of(turned_x) * corner.y;
        corner = {pixel.x / tile.x, pixel.y / tile.y};
    }
    builder.add_chain(corners, !object.contains("polyline"), kPlainWall);
}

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
    MapBuilder& builder = source.builder;
    const std::string orientation = text_in(map, "orientation");
    if (!orientation.empty() && !same_name(orientation, "orthogonal")) {
        throw InputError("its orientation is {}; only orthogonal maps have square cells",
                         in_quotes(orientation));
    }
    const Vec2 tile{number_in(map, "tilewidth"), number_in(map, "tileheight")};
    if (tile.x <= 0 || tile.y <= 0) throw InputError("tilewidth and tileheight must be above 0");

    // A loop over one name visits that name.
    const Json& names = member_of(source.fields, "layer");
    const std::vector<std::string> chosen(names.begin(), names.end());
    const std::vector<TiledLayer> layers = choose_layers(map, chosen);
    Templates templates;
    const MapBuilder::Mark start = builder.mark();
    read_tile_layers(layers, tile, source.legend, source.outside, builder);
    for (const TiledLayer& layer : layers) {
        for (const Json& object : list_in(*layer.json, "objects")) {
            try {
                add_object(
                    object.contains("template") ? completed(object, source, templates) : object,
                    layer.offset, tile, builder);
            } catch (const InputError& error) {
                throw InputError("layer {}, object {}: {}", in_quotes(layer.names.back()),
                                 summary_of(member_of(object, "id")), error.what());
            }
        }
    }
    if (source.y_is_up) builder.flip(bottom_of(map, builder.grid()), start);
    return {};
}

MapFacts read_tiled_xml(std::string_view /*text*/, const MapSource& /*source*/) {
    throw InputError("this is XML; in Tiled, export the map as JSON (File > Export As, .tmj)");
}

}  // namespace rayreel
