#include "scene/map_defaults.hpp"

#include <array>
#include <fstream>

#include "mapfile/doom/doom.hpp"
#include "mapfile/map_file.hpp"
#include "scene/values.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

bool is_placed(const Json& camera) {
    return camera.contains("path") || camera.contains("poses") ||
           (camera.contains("x") && camera.contains("y"));
}

void take_start(Json& camera, const Json& typed, const MapStart& start) {
    if (is_placed(camera)) return;
    camera.emplace("x", start.position.x);
    camera.emplace("y", start.position.y);
    if (typed_member(typed, "angle").is_null() && !camera.contains("lookAt"))
        camera["angle"] = start.angle;
}

bool is_wad(const Path& path) {
    const Path found = find_wad(path);
    std::error_code unreadable;
    if (!is_regular_file(found, unreadable)) return false;
    std::array<char, 4> magic{};
    std::ifstream(found, std::ios::binary).read(magic.data(), magic.size());
    return is_doom_file(Bytes(magic.begin(), magic.end()));
}

void take_map_defaults(Json& scene, const Json& typed, const LoadedMap& map) {
    if (map.start) take_start(scene["camera"], typed_member(typed, "camera"), *map.start);
    const auto is_open = [&](const char* field) {
        return typed_member(typed_member(typed, "shading"), field).is_null();
    };
    const auto take_colour = [&](const char* field, const std::optional<Rgb>& colour) {
        if (colour && is_open(field)) scene["shading"][field] = types::colour_text(*colour);
    };
    take_colour("floor", map.facts.floor);
    take_colour("ceiling", map.facts.ceiling);
    if (map.facts.sky && is_open("sky")) scene["shading"].erase("sky");
}

}  // namespace rayreel
