#include "scene/read_surface.hpp"

#include <algorithm>
#include <array>

#include "scene/field_types.hpp"
#include "scene/values.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

/// Of a cutout, each texel counts by its opacity.
Rgb mean_colour(const Texture& picture) {
    if (picture.use() == Texture::Use::kSurface) return picture.mean();
    constexpr double kSide = 64;
    std::array<int, 4> sums{};
    for (const Rgb texel : picture.level_within(kSide, kSide).texels) {
        for (int c = 0; c < 4; ++c) sums[c] += texel[c];
    }
    const int opacity = std::max(sums[3], 1);
    return Rgb::from_channels<3>(
        [&](int c) { return std::min((sums[c] * 255 + opacity / 2) / opacity, 255); });
}

void read_offset(const Json& offset, const Place& place, Surface& surface, MovingParts& moving) {
    const int slot = static_cast<int>(moving.still.offsets.size());
    for (const int i : {0, 1}) {
        const auto axis = i == 0 ? &Vec2::x : &Vec2::y;
        if (const auto number = constant_of(offset[i], types::kOffset)) {
            surface.offset.*axis = *number;
            continue;
        }
        surface.offset_slot = slot;
        moving.values.push_back(
            {place.item(i).text(), types::kOffset, offset[i],
             [slot, axis](Shot& shot) -> double& { return shot.world.offsets[slot].*axis; }});
    }
    if (surface.offset_slot >= 0) moving.still.offsets.push_back(surface.offset);
}

}  // namespace

Surface plain_surface(Rgb colour) {
    return {.colour = colour, .name = types::colour_text(colour)};
}

Surface SurfaceReader::pictures(const Json& object, Transparency transparency) const {
    std::vector<Path> paths;
    // A loop over one name visits that name.
    for (const Json& name : object["texture"])
        paths.push_back(Assets::locate(folder, name.get<std::string>()));
    const bool is_cutout =
        transparency == Transparency::kAlways ||
        (transparency == Transparency::kWhereFound &&
         std::ranges::any_of(paths, [&](const Path& path) { return !assets.is_opaque(path); }));
    Surface surface{.glows = member_of(object, "glow") == true};
    for (const Path& path : paths) {
        surface.pictures.push_back(
            assets.texture(path, is_cutout ? Texture::Use::kCutout : Texture::Use::kSurface));
    }
    surface.name = object["texture"].front().get<std::string>();
    if (paths.size() > 1) {
        surface.fps = object["fps"];
        moving.plays_pictures = true;
    }
    return surface;
}

Surface SurfaceReader::surface(const Json& value, const Place& place,
                               Transparency transparency) const {
    if (value.is_string()) return plain_surface(types::parse_colour(value));
    Surface surface = pictures(value, transparency);
    surface.colour = mean_colour(*surface.pictures[0]);
    if (value.contains("size")) surface.size = point_of(value["size"]);
    if (value.contains("offset"))
        read_offset(value["offset"], place.member("offset"), surface, moving);
    return surface;
}

}  // namespace rayreel
