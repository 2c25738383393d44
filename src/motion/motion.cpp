#include "motion/motion.hpp"

#include "render/trace.hpp"

namespace rayreel {

Animator::Animator(const Motion& motion) : motion_(motion) {
    for (const Track& track : motion.tracks) {
        if (const auto* text = std::get_if<std::string>(&track.source)) {
            expressions_.emplace_back(*text);
        }
    }
}

Shot Animator::shot(int frame) {
    const double number = frame;
    const Clock clock{number, number / motion_.fps, number / motion_.frames};
    Shot shot = motion_.still;
    auto expression = expressions_.begin();
    for (const Track& track : motion_.tracks) {
        const auto* keys = std::get_if<Keyframes>(&track.source);
        track.target(shot) =
            keys != nullptr ? value_at(*keys, clock.seconds) : expression++->at(clock);
    }
    Camera& camera = shot.camera;
    if (motion_.square_aspect) {
        camera.wall_scale = *motion_.square_aspect / (2 * half_view_width(camera.fov));
    }
    return shot;
}

}  // namespace rayreel
