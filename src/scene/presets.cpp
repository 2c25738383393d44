#include "scene/presets.hpp"

#include "base/maths.hpp"
#include "base/text.hpp"
#include "scene/fields.hpp"
#include "scene/read_stage.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

struct Preset {
    std::string_view defaults;
    /// If above 0, a picture wider than this keeps the vertical view that it has at this aspect.
    double widest_aspect = 0;
};

constexpr std::array<Preset, kPresetNames.size()> kPresets{{
    {"{}"},
    {R"({
        "map": {"tilesets": true},
        "camera": {"wallScale": "square", "fov": 80, "path": {"turnRadius": 0.4}},
        "shading": {"falloff": "exponential", "fogPlanes": true, "keepProportions": true,
                    "ambient": 0, "gain": 255, "minLevel": 0, "maxLevel": 255},
        "output": {"columnWidth": 1}})"},
    {R"({
        "map": {"wallHeight": 128},
        "camera": {"wallScale": "square", "stretch": 1.2, "fov": 90,
                   "eyeHeight": 0.3203125, "headroom": 4, "stepHeight": 24,
                   "keys": {"radius": 16, "moveSpeed": 200},
                   "path": {"radius": 16, "turnRadius": 32, "speed": 200}},
        "shading": {"falloff": "doom", "fogPlanes": true, "maxDist": 1280},
        "output": {"columnWidth": 1}})",
     4.0 / 3},
}};

/// A field of the scene in canonical form. A faulty one counts as left out.
Json settled(const Json& scene, std::string_view name) {
    const Field& field = *find_field(*scene_type().fields(), name);
    Faults faults;
    Json value = typed_member(scene, name);
    field.type->read(value, {}, faults);
    if (faults.count() > 0) field.type->read(value = field.fallback, {}, faults);
    return value;
}

}  // namespace

Json preset_defaults(const Json& scene) {
    const Preset& preset = kPresets[choice_of<std::size_t>(settled(scene, "preset"), kPresetNames)];
    Json defaults = Json::parse(preset.defaults);
    const Json output = settled(scene, "output");
    // A path with no speed of its own fills the scene's given length.
    if (output.contains("frames") || output.contains("duration"))
        defaults["camera"]["path"]["speed"] = nullptr;

    const Viewport viewport = read_viewport(output);
    const double aspect = 1.0 * viewport.perspective_width() / viewport.height;
    if (preset.widest_aspect > 0 && aspect > preset.widest_aspect) {
        Json& fov = defaults["camera"]["fov"];
        fov = 2 *
              maths::angle_of({preset.widest_aspect, aspect * maths::slope(fov.get<double>() / 2)});
    }
    return defaults;
}

}  // namespace rayreel
