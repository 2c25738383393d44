#include "mapfile/tiled/tiled_object.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "base/text.hpp"
#include "mapfile/tiled/tiled_properties.hpp"
#include "mapfile/tiled/tiled_values.hpp"

namespace rayreel {

namespace {

/// The fields that make an object something other than a rectangle.
constexpr std::array kShapes{"polygon", "polyline", "gid", "text", "ellipse", "capsule", "point"};

bool has_a_shape(const Json& object) {
    return std::ranges::any_of(kShapes, [&](const char* shape) {
        return object.contains(shape) && object[shape] != false;
    });
}

bool names_the_start(const Json& object) {
    return std::ranges::any_of(std::array{"name", "class", "type"}, [&](const char* field) {
        const Json& value = member_of(object, field);
        const std::string word =
            value.is_string() ? lower_case(trim(value.get_ref<const std::string&>())) : "";
        return word == "start" || word == "spawn" || word == "player";
    });
}

/// Where a tile object's origin lies in it, from (0, 0) at the top left to (1, 1).
Vec2 anchor_of(const Tile& tile) {
    const std::string name = text_in(*tile.tileset, "objectalignment");
    if (name.empty() || name == "unspecified") return {0, 1};
    const auto share = [](bool is_first, bool is_last) {
        return (is_first ? 0 : 0.5) + (is_last ? 0.5 : 0);
    };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

}  // namespace

TiledObject::TiledObject(const Json& own, const TiledLayer& layer, Vec2 cell, const Path& folder,
                         TiledFiles& files)
    : own_(own), offset_(layer.offset), cell_(cell), folder_(folder) {
    if (!own.contains("template")) return;
    const std::string name = text_in(own, "template");
    const Path path = files.locate(folder, name);
    template_ = at_place("its shape is in the template " + in_quotes(name),
                         [&] { return &files.document(path); });
    template_folder_ = path.parent_path();
    const Json& base = member_of(*template_, "object");
    whole_ = base.is_object() ? base : Json::object();
    // An object has one shape, so its own replaces the template's.
    if (has_a_shape(own)) {
        for (const char* shape : kShapes) whole_.erase(shape);
    }
    whole_.update(own);
}

Vec2 TiledObject::placed(Vec2 point) const {
    const Vec2 origin = offset_ + Vec2{number_in(json(), "x", 0), number_in(json(), "y", 0)};
    const Vec2 turned_x = maths::direction(number_in(json(), "rotation", 0));
    const Vec2 pixel = origin + turned_x * point.x + right_of(turned_x) * point.y;
    return {pixel.x / cell_.x, pixel.y / cell_.y};
}

std::vector<Vec2> TiledObject::corners() const {
    std::vector<Vec2> corners;
    for (const Json& point : list_in(json(), json().contains("polygon") ? "polygon" : "polyline"))
        corners.push_back({number_in(point, "x"), number_in(point, "y")});
    if (!has_a_shape(json())) {
        const Vec2 far = size(nullptr);
        corners = {{0, 0}, {far.x, 0}, far, {0, far.y}};
    }
    for (Vec2& corner : corners) corner = placed(corner);
    return corners;
}

Json TiledObject::area_fields() const {
    Json fields = Json::object();
    if (template_ != nullptr)
        read_area_properties(member_of(*template_, "object"), template_folder_, fields);
    read_area_properties(own_, folder_, fields);
    return fields;
}

const Tile* TiledObject::tile(Tilesets& tilesets) const {
    if (!json().contains("gid")) return nullptr;
    const std::uint32_t id = id_in(json(), "gid");
    return own_.contains("gid")
               ? &tilesets.tile(id)
               : &tilesets.tile(id, member_of(*template_, "tileset"), template_folder_);
}

bool TiledObject::is_start(const Tile* tile) const {
    const bool has_class = !text_in(json(), "class").empty() || !text_in(json(), "type").empty();
    return names_the_start(json()) ||
           (tile != nullptr && !has_class && names_the_start(*tile->entry));
}

Vec2 TiledObject::size(const Tile* tile) const {
    const Vec2 size{number_in(json(), "width", 0), number_in(json(), "height", 0)};
    if (tile == nullptr) return size;
    return {size.x > 0 ? size.x : tile->size.x, size.y > 0 ? size.y : tile->size.y};
}

Vec2 TiledObject::position(const Tile* tile) const {
    const Vec2 extent = size(tile);
    if (tile != nullptr) {
        const Vec2 anchor = anchor_of(*tile);
        return placed({extent.x * (0.5 - anchor.x + tile->offset.x / tile->size.x),
                       extent.y * (1 - anchor.y + tile->offset.y / tile->size.y) -
                           std::min(extent.y, cell_.y) / 2});
    }
    Bounds bounds;
    for (const Vec2 corner : corners()) bounds.include(corner);
    if (!bounds.empty()) return bounds.centre();
    return placed(
        {extent.x / 2, json().contains("gid") ? -std::min(extent.y, cell_.y) / 2 : extent.y / 2});
}

}  // namespace rayreel
