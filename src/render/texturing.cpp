#include "render/texturing.hpp"

#include <numbers>

#include "base/maths.hpp"

namespace rayreel {

Tiling::Tiling(const Stage& stage, const WorldState& state, const Surface& surface, double side)
    : texture(surface.picture_at(state.seconds)),
      size(surface.size),
      offset(surface.offset_slot < 0 ? surface.offset : state.offsets[surface.offset_slot]) {
    if (size.x > 0) return;
    const Texture::Level& picture = surface.pictures[0]->finest();
    size = {stage.keeps_proportions ? side * picture.width / picture.height : side, side};
}

Slice wall_slice(const Stage& stage, const WorldState& state, const Trace& trace, const Patch& wall,
                 int ray, double depth, int rays) {
    const RayFan& fan = trace.fan;
    const double wall_height = stage.map->wall_height();
    const auto [texture, size, offset] = Tiling(stage, state, *wall.surface, wall_height);
    const Vec2 direction = fan.ray(ray);
    depth = std::max(depth, kLeastDepth);
    const double place =
        dot(fan.origin - wall.anchor + direction * depth, right_of(-wall.normal)) * fan.hand();
    const double width = depth * fan.spacing() * rays / std::abs(dot(direction, wall.normal));
    const double unit = trace.projection.unit(depth);
    const double height = size.y / wall_height;
    const double top = wall.height + height + offset.y / wall_height;
    return {texture,
            (place + offset.x) / size.x,
            width / size.x,
            trace.projection.row(top, unit),
            unit * height,
            true,
            {(top - wall.extent.to) / height, (top - wall.extent.from) / height}};
}

Panorama::Panorama(const Stage& stage, const WorldState& state, const Trace& trace)
    : fan_(trace.fan),
      per_radian_(stage.sky.repeat / (2 * std::numbers::pi) * fan_.hand()),
      common_{stage.sky.surface.picture_at(state.seconds)} {
    const Texture::Level& picture = common_.texture->finest();
    const double pixels_in_a_radian =
        stage.viewport.column_width / (fan_.spacing() * stage.viewport.samples);
    common_.rows = pixels_in_a_radian * stage.stretch * stage.sky.stretch / std::abs(per_radian_) *
                   picture.height / picture.width;
    common_.top = trace.projection.horizon - common_.rows * stage.sky.horizon;

    if (stage.sky.repeats_below) common_.part.to = kEndless;

    constexpr int kSamples = 16;
    ColourSum top_row = 0;
    for (int i = 0; i < kSamples; ++i)
        top_row += widened(*picture.column(i * picture.width / kSamples));
    common_.above = ColourMean(kSamples)(top_row);
}

Slice Panorama::slice(int ray) const {
    const Vec2 direction = fan_.ray(ray);
    Slice slice = common_;
    slice.place = maths::atan2(direction.y, direction.x) * per_radian_;
    slice.width = std::abs(per_radian_) * fan_.spacing() / dot(direction, direction);
    return slice;
}

}  // namespace rayreel
