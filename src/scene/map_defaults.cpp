#include "scene/map_defaults.hpp"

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
    if (!is_typed(typed, "camera", "angle") && !camera.contains("lookAt"))
        camera["angle"] = start.angle;
}

void take_map_defaults(Json& scene, const Json& typed, const LoadedMap& map) {
    if (map.start) take_start(scene["camera"], typed, *map.start);
    const auto take_colour = [&](const char* field, const std::optional<Rgb>& colour) {
        if (colour && !is_typed(typed, "shading", field))
            scene["shading"][field] = types::colour_text(*colour);
    };
    take_colour("floor", map.facts.floor);
    take_colour("ceiling", map.facts.ceiling);
    if (map.facts.sky && !is_typed(typed, "shading", "sky")) scene["shading"].erase("sky");
}

}  // namespace rayreel
