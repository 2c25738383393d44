#include "scene/read_stage.hpp"

#include <cmath>

#include "scene/fields.hpp"
#include "scene/read_surface.hpp"
#include "scene/values.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

Surface read_plane(const Json& value, const Place& place, Rgb tint, const SurfaceReader& reader) {
    if (!value.is_number()) return reader.surface(value, place);
    const auto dimmed = [&](int c) {
        return static_cast<std::uint32_t>(std::lround(tint[c] * value.get<double>() / 255));
    };
    return plain_surface(Rgb(dimmed(0), dimmed(1), dimmed(2)));
}

/// Under a sky, doors still need a ceiling, and take the default one.
const Json& ceiling_of(const Json& shading) {
    if (shading["ceiling"] != "sky") return shading["ceiling"];
    return find_field(*field_type({"shading"}).fields(), "ceiling")->fallback;
}

Sky read_sky(const Json& sky, const SurfaceReader& reader) {
    Surface surface = reader.surface(sky, {});
    if (sky.is_string()) return {std::move(surface)};
    return {std::move(surface), sky["repeat"], sky["horizon"]};
}

}  // namespace

Viewport read_viewport(const Json& output) {
    return {output["width"], output["height"], output["columnWidth"], output["samples"],
            choice_of<View>(output["view"], kViewNames)};
}

Stage read_stage(const Json& scene, Assets& assets, std::shared_ptr<const Map> map,
                 MovingParts& moving) {
    const Json& shading = scene["shading"];
    Stage stage{.map = std::move(map), .viewport = read_viewport(scene["output"])};
    stage.tint = types::parse_colour(shading["tint"]);
    stage.fog = types::parse_colour(shading["fog"]);
    stage.fog_planes = shading["fogPlanes"];
    stage.falloff = choice_of<Falloff>(shading["falloff"], kFalloffNames);
    stage.keeps_proportions = shading["keepProportions"];
    stage.blends_edges = scene["output"]["blendEdges"];
    stage.stretch = scene["camera"]["stretch"];

    const SurfaceReader reader{assets, assets.folder(), moving};
    Faults faults;
    const auto plane = [&](std::string_view field, const Json& value, Surface& surface) {
        faults.attempt(field,
                       [&] { surface = read_plane(value, {.key = field}, stage.tint, reader); });
    };
    plane("shading.ceiling", ceiling_of(shading), stage.ceiling);
    plane("shading.floor", shading["floor"], stage.floor);
    if (shading.contains("sky"))
        faults.attempt("shading.sky", [&] { stage.sky = read_sky(shading["sky"], reader); });
    faults.attempt("", [&] {
        for (const Json& sprite : scene["sprites"]) {
            const std::string place = fmt::format("sprites[{}]", stage.sprites.size());
            Surface& surface = stage.sprites.emplace_back(at_place(place + ".texture", [&] {
                return reader.pictures(sprite, Transparency::kAlways);
            }));
            surface.name = fmt::format("{}: {}", place, surface.name);
        }
    });
    faults.throw_if_any();
    return stage;
}

}  // namespace rayreel
