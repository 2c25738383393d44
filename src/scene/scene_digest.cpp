#include "scene/scene_digest.hpp"

#include "base/digest.hpp"

namespace rayreel {

std::uint64_t scene_digest(const Scene& scene) {
    const Motion& motion = scene.motion;
    Digest digest;
    digest.add(frame_digest(scene.stage.digest(), motion.frames, motion.still), motion.fps,
               motion.course_turns_camera, motion.looks_at_point, motion.still.look_at,
               motion.square_aspect.value_or(0));
    // The eye and the doors follow from the rest.
    add_body(digest, motion.body);
    for (const Track& track : motion.tracks) add_track(digest, track);
    if (motion.course) digest.add(motion.course->digest);
    return digest.value();
}

std::uint64_t scene_digest(const Scene& scene, const FrameSet& frames) {
    Digest digest;
    for (const int frame : frames) digest.add(frame);
    return digest.add(scene_digest(scene)).value();
}

}  // namespace rayreel
