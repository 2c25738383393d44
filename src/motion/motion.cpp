#include "motion/motion.hpp"

#include "base/geometry.hpp"
#include "base/maths.hpp"

namespace rayreel {

Shot Animator::shot(int frame) const {
    const double number = frame;
    const Clock clock{number, number / motion_.fps, number / motion_.frames};
    Shot shot = motion_.still;
    for (const Track& track : motion_.tracks) {
        const auto* keys = std::get_if<Keyframes>(&track.source);
        track.target(shot) = keys != nullptr ? value_at(*keys, clock.seconds)
                                             : std::get<Expression>(track.source).at(clock);
    }
    Camera& camera = shot.camera;
    if (motion_.course) {
        const Pose pose = motion_.course->at(clock.seconds);
        camera.position = pose.position;
        if (motion_.course_turns_camera) camera.angle = pose.angle;
    }
    if (motion_.look_at) camera.angle = maths::angle_of(*motion_.look_at - camera.position);
    if (motion_.plays_pictures) shot.world.seconds = clock.seconds;
    if (motion_.wall_height) camera.z = camera.eye_height * *motion_.wall_height;
    if (motion_.square_aspect) {
        camera.wall_scale = *motion_.square_aspect / (2 * maths::slope(camera.fov / 2));
    }
    return shot;
}

std::vector<Vec2> places_visited(const Motion& motion) {
    std::vector<Vec2> places;
    if (motion.course) {
        for (const Waypoint& waypoint : motion.course->waypoints)
            places.push_back(waypoint.position);
        return places;
    }
    constexpr std::int64_t kMostSteps = 10'000;
    const std::int64_t last = motion.frames - 1;
    const std::int64_t steps = std::clamp<std::int64_t>(last, 1, kMostSteps);
    Motion of_camera{motion.fps, motion.frames, {motion.still.camera}};
    for (const Track& track : motion.tracks) {
        if (track.field.starts_with("camera.")) of_camera.tracks.push_back(track);
    }
    const Animator animator(of_camera);
    for (std::int64_t step = 0; step <= steps; ++step) {
        const Vec2 place = animator.shot(static_cast<int>(step * last / steps)).camera.position;
        // A frame that is not selected may be faulty.
        if (is_within_limits(place)) places.push_back(place);
    }
    return places;
}

}  // namespace rayreel
