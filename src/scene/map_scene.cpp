#include "scene/map_scene.hpp"

#include <cmath>

#include "mapfile/map_file.hpp"
#include "mapfile/picture_grid.hpp"
#include "scene/fields.hpp"
#include "scene/map_defaults.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

constexpr int kTurnSeconds = 8;

bool has_own_course(const Json& typed) {
    return is_typed(typed, "camera", "path") || is_typed(typed, "camera", "keys") ||
           is_typed(typed, "camera", "poses");
}

/// In the middle of a large map, the preset's fog would hide every wall.
void push_back_fog(Json& max_dist, double clearance) {
    constexpr double kClearancesSeen = 6;
    if (2 * clearance > max_dist.get<double>()) max_dist = std::round(kClearancesSeen * clearance);
}

}  // namespace

bool is_map_file(const Path& path, std::string_view text) {
    // A map is read again by its name, which a pipe does not allow.
    std::error_code unreadable;
    if (path == "-" || !is_regular_file(path, unreadable)) return false;
    const Bytes start(text.begin(), text.begin() + std::min<std::size_t>(text.size(), 8));
    if (is_picture(start)) return true;
    text = without_byte_order_mark(text);
    if (is_xml_map(text)) return true;
    const std::string_view words = trim(text);
    const bool is_json = is_json_map(path, text) || words.empty() || words.starts_with("//") ||
                         words.starts_with("/*") || words.contains("\"map\":");
    if (!is_json) return true;
    if (!text.contains("\"layers\"")) return false;
    const Json json = parse_json(text, path.string(), /*grid_key=*/"data");
    return json.contains("layers") && typed_member(json, "map").is_null();
}

void time_map_scene(Json& typed) {
    if (!is_typed(typed, "output", "fps")) scene_override("fps", "30").apply(typed);
    if (!has_own_course(typed) && !is_typed(typed, "output", "frames") &&
        !is_typed(typed, "output", "duration"))
        scene_override("duration", std::to_string(kTurnSeconds)).apply(typed);
}

void direct_map_scene(Json& scene, const Json& typed, const LoadedMap& map) {
    Json& camera = scene["camera"];
    if (map.open_place) {
        take_start(camera, typed, {map.open_place->position});
        if (!is_typed(typed, "shading", "maxDist"))
            push_back_fog(scene["shading"]["maxDist"], map.open_place->clearance);
    }
    if (!is_placed(camera)) {
        throw InputError(
            "the map has no start, and no floor with room to stand; see its map.legend, or set x "
            "and y");
    }
    if (has_own_course(typed) || camera.contains("lookAt") || is_typed(typed, "camera", "angle"))
        return;
    camera["angle"] =
        fmt::format("{} + {} * t", map.start ? map.start->angle : 0, 360 / kTurnSeconds);
}

}  // namespace rayreel
