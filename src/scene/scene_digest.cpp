#include "scene/scene_digest.hpp"

#include "base/digest.hpp"

namespace rayreel {
namespace {

void add_keyframes(Digest& digest, const Keyframes& keys) {
    digest.add(keys.size());
    for (const Keyframe& key : keys) digest.add(key.seconds, key.value, key.ease);
}

}  // namespace

std::uint64_t scene_digest(const Scene& scene) {
    const Motion& motion = scene.motion;
    Digest digest;
    digest.add(frame_digest(scene.stage.digest(), motion.frames, motion.still), motion.fps,
               motion.course_turns_camera, motion.look_at.has_value(),
               motion.look_at.value_or(Vec2()), motion.square_aspect.value_or(0));
    for (const Track& track : motion.tracks) {
        digest.add_bytes(bytes_of(track.field));
        if (const auto* keys = std::get_if<Keyframes>(&track.source)) {
            add_keyframes(digest, *keys);
        } else {
            digest.add_bytes(bytes_of(std::get<std::string>(track.source)));
        }
    }
    if (motion.course) {
        add_keyframes(digest.add(motion.course->is_closed).add_list(motion.course->waypoints),
                      motion.course->angles);
    }
    return digest.value();
}

std::uint64_t scene_digest(const Scene& scene, const FrameSet& frames) {
    Digest digest;
    for (const int frame : frames) digest.add(frame);
    return digest.add(scene_digest(scene)).value();
}

}  // namespace rayreel
