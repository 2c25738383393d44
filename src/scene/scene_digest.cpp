#include "scene/scene_digest.hpp"

#include "base/digest.hpp"

namespace rayreel {

std::uint64_t footing_digest(const Json& camera) {
    const Json fields{camera.contains("z"), camera["headroom"], member_of(camera, "stepHeight"),
                      member_of(member_of(camera, "keys"), "radius"),
                      member_of(member_of(camera, "path"), "radius")};
    return Digest().add_bytes(bytes_of(fields.dump())).value();
}

std::uint64_t scene_digest(const Scene& scene) {
    const Motion& motion = scene.motion;
    Digest digest;
    digest.add(frame_digest(scene.stage.digest(), motion.frames, motion.still), motion.fps,
               motion.course_turns_camera, motion.look_at.has_value(),
               motion.look_at.value_or(Vec2()), motion.square_aspect.value_or(0),
               scene.footing_digest);
    for (const Track& track : motion.tracks) {
        digest.add_bytes(bytes_of(track.field));
        if (const auto* keys = std::get_if<Keyframes>(&track.source)) {
            add_keyframes(digest, *keys);
        } else {
            digest.add_bytes(bytes_of(std::get<Expression>(track.source).text()));
        }
    }
    if (motion.course) digest.add(motion.course->digest);
    return digest.value();
}

std::uint64_t scene_digest(const Scene& scene, const FrameSet& frames) {
    Digest digest;
    for (const int frame : frames) digest.add(frame);
    return digest.add(scene_digest(scene)).value();
}

}  // namespace rayreel
