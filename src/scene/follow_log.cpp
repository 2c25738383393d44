#include "scene/follow_log.hpp"

#include <algorithm>

namespace rayreel {

double follow_log(const std::shared_ptr<const PoseLog>& log, const Json& camera, Motion& motion) {
    motion.course = {log, &log->course};
    motion.course_turns_camera = log->has_angles || !camera.contains("angle");
    const auto take = [&](const char* field, const Keyframes& keys, double Camera::*member) {
        if (keys.empty()) return;
        std::erase_if(motion.tracks, [&](const Track& track) { return track.field == field; });
        motion.tracks.push_back(
            {field, {}, keys, [member](Shot& shot) -> double& { return shot.camera.*member; }});
    };
    take("camera.z", log->z, &Camera::z);
    take("camera.fov", log->fov, &Camera::fov);
    if (!log->z.empty()) motion.body.follows_floor = false;
    // A last time that was rounded up, as 0.067 is, must not cost a frame more.
    const double rounding = std::min(0.0005, 0.25 / motion.fps);
    return std::max(log->course.seconds() - rounding, 0.0);
}

}  // namespace rayreel
