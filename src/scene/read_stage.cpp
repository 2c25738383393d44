#include "scene/read_stage.hpp"

#include <cmath>

#include "scene/scalar_types.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

Surface read_plane(const Json& value, Rgb tint, Assets& assets) {
    if (!value.is_number()) return assets.surface(value);
    const auto dimmed = [&](int c) {
        return static_cast<std::uint32_t>(std::lround(tint[c] * value.get<double>() / 255));
    };
    return {Rgb(dimmed(0), dimmed(1), dimmed(2))};
}

}  // namespace

void read_stage(const Json& scene, Assets& assets, Stage& stage) {
    const Json& output = scene["output"];
    const Json& shading = scene["shading"];
    stage.viewport = {output["width"], output["height"], output["columnWidth"], 1,
                      choice_of<View>(output["view"], kViewNames)};
    stage.tint = types::parse_colour(shading["tint"]);
    stage.fog = types::parse_colour(shading["fog"]);
    stage.ceiling = read_plane(shading["ceiling"], stage.tint, assets);
    stage.floor = read_plane(shading["floor"], stage.tint, assets);
}

}  // namespace rayreel
