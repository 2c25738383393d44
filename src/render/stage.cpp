#include "render/stage.hpp"

#include <algorithm>

#include "base/digest.hpp"

namespace rayreel {

MapTrail::MapTrail(std::vector<Vec2> points)
    : points_(std::make_shared<const std::vector<Vec2>>(std::move(points))),
      digest_(Digest().add_list(*points_).value()) {}

ImageFormat Stage::format() const {
    const bool is_gray = map->is_gray() && tint.is_gray() && fog.is_gray() && ceiling.is_gray() &&
                         floor.is_gray() && std::ranges::all_of(sprites, &Surface::is_gray) &&
                         (sky.surface.is_gray() || !map->has_sky());
    return {viewport.width, viewport.height, is_gray ? 1 : 3};
}

std::uint64_t Stage::digest() const {
    Digest digest;
    digest.add(kRendererRevision, map->digest(), viewport, tint, fog, fog_planes);
    digest.add(sky.surface.digest(), sky.repeat, sky.horizon, sky.stretch, sky.repeats_below,
               falloff, blends_edges, keeps_proportions, stretch);
    for (const auto& sprite : sprites) digest.add(sprite.digest());
    return digest.add(ceiling.digest(), floor.digest(), trail.digest()).value();
}

std::uint64_t frame_digest(std::uint64_t stage_digest, int frame, const Shot& shot) {
    Digest digest;
    digest.add(stage_digest, frame, shot.camera, shot.shading, shot.world.seconds)
        .add_list(shot.sprites);
    for (const auto [door, share] : shot.world.doors) digest.add(door, share);
    return digest.add_list(shot.world.levels).add_list(shot.world.offsets).value();
}

}  // namespace rayreel
