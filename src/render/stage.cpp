#include "render/stage.hpp"

#include "base/digest.hpp"

namespace rayreel {

ImageFormat Stage::format() const {
    const bool is_gray =
        map->is_gray() && tint.is_gray() && fog.is_gray() && ceiling.is_gray() && floor.is_gray();
    return {viewport.width, viewport.height, is_gray ? 1 : 3};
}

FrameDigests::FrameDigests(const Stage& stage) {
    Digest digest;
    digest.add(kRendererRevision, stage.map->digest(), stage.viewport, stage.tint, stage.fog);
    digest.add(stage.ceiling.digest(), stage.floor.digest());
    stage_ = digest.value();
}

std::uint64_t FrameDigests::of(int frame, const Shot& shot) const {
    return Digest().add(stage_, frame, shot.camera, shot.shading).value();
}

}  // namespace rayreel
