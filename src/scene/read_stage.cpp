#include "scene/read_stage.hpp"

#include <cmath>

#include "scene/values.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

Surface read_plane(const Json& value, Rgb tint, Assets& assets) {
    if (!value.is_number()) return assets.surface(value, assets.folder());
    const auto dimmed = [&](int c) {
        return static_cast<std::uint32_t>(std::lround(tint[c] * value.get<double>() / 255));
    };
    return {Rgb(dimmed(0), dimmed(1), dimmed(2))};
}

}  // namespace

Viewport read_viewport(const Json& scene) {
    const Json& output = scene["output"];
    return {output["width"], output["height"], output["columnWidth"], output["samples"],
            choice_of<View>(output["view"], kViewNames)};
}

Stage read_stage(const Json& scene, Assets& assets, std::shared_ptr<const Map> map, Trail trail) {
    const Json& shading = scene["shading"];
    Stage stage{.map = std::move(map), .viewport = read_viewport(scene), .trail = std::move(trail)};
    stage.tint = types::parse_colour(shading["tint"]);
    stage.fog = types::parse_colour(shading["fog"]);
    stage.fog_planes = shading["fogPlanes"];
    Faults faults;
    faults.attempt("shading.ceiling",
                   [&] { stage.ceiling = read_plane(shading["ceiling"], stage.tint, assets); });
    faults.attempt("shading.floor",
                   [&] { stage.floor = read_plane(shading["floor"], stage.tint, assets); });
    faults.attempt("", [&] {
        for (const Json& sprite : scene["sprites"]) {
            const Path path = Assets::locate(assets.folder(), sprite["texture"].get<std::string>());
            stage.sprites.push_back(
                at_place(fmt::format("sprites[{}].texture", stage.sprites.size()), [&] {
                    return Surface{{}, {assets.texture(path, Texture::Use::kCutout)}};
                }));
        }
    });
    faults.throw_if_any();
    return stage;
}

}  // namespace rayreel
