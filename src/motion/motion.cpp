#include "motion/motion.hpp"

#include <algorithm>

#include "base/geometry.hpp"
#include "base/maths.hpp"
#include "motion/door_times.hpp"
#include "motion/eye.hpp"
#include "motion/strides.hpp"

namespace rayreel {

double Track::at(const Clock& clock) const {
    return keys() != nullptr ? value_at(*keys(), clock.seconds)
                             : std::get<Expression>(source).at(clock);
}

const Track* Motion::track_of(std::string_view field) const {
    const auto track = std::ranges::find(tracks, field, &Track::field);
    return track == tracks.end() ? nullptr : &*track;
}

Shot Animator::tracked(double frame) const {
    Clock clock = motion_.clock_at(frame);
    if (motion_.course && !motion_.tracks.empty())
        clock.heading = motion_.course->at(clock.seconds).angle;
    Shot shot = motion_.still;
    for (const Track& track : motion_.tracks) track.target(shot) = track.at(clock);
    return shot;
}

Shot Animator::shot(int frame) const {
    const Clock clock = motion_.clock_at(frame);
    Shot shot = tracked(frame);
    Camera& camera = shot.camera;
    if (motion_.course) {
        const Pose pose = motion_.course->at(clock.seconds);
        camera.position = pose.position;
        if (motion_.course_turns_camera) camera.angle = pose.angle;
    }
    if (motion_.looks_at_point) camera.angle = maths::angle_of(shot.look_at - camera.position);
    if (motion_.plays_pictures) shot.world.seconds = clock.seconds;
    if (motion_.doors) shot.world.doors = motion_.doors->at(frame);
    if (motion_.body.follows_floor) {
        camera.z = motion_.eye ? motion_.eye->height(frame, shot)
                               : camera.eye_height * motion_.body.wall_height;
    }
    if (motion_.square_aspect) {
        camera.wall_scale = *motion_.square_aspect / (2 * maths::slope(camera.fov / 2));
    }
    return shot;
}

void add_track(Digest& digest, const Track& track) {
    digest.add_bytes(bytes_of(track.field));
    if (const Keyframes* keys = track.keys()) {
        add_keyframes(digest, *keys);
    } else {
        digest.add_bytes(bytes_of(std::get<Expression>(track.source).text()));
    }
}

void add_body(Digest& digest, const Body& body) {
    digest.add(body.wall_height, body.step_height, body.headroom, body.follows_floor);
}

Motion heights_of(const Motion& motion) {
    Motion heights{.fps = motion.fps,
                   .frames = motion.frames,
                   .still = {motion.still.camera},
                   .course = motion.course,
                   .body = motion.body};
    heights.still.world.levels = motion.still.world.levels;
    for (const Track& track : motion.tracks) {
        if (track.field == "camera.z" || track.field.ends_with("Height"))
            heights.tracks.push_back(track);
    }
    return heights;
}

Walker walker_of(const Body& body, const Shot& shot) {
    const double eye = shot.camera.eye_height * body.wall_height;
    return {.eye = eye,
            .z = body.follows_floor ? std::nullopt : std::optional(shot.camera.z),
            .step = body.step_height,
            .height = eye,
            .flies = true,
            .world = {shot.world.levels}};
}

Walker walker_at(const Motion& motion, double frame) {
    return walker_of(motion.body, Animator(motion).tracked(frame));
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
    const Strides strides(motion);
    for (std::int64_t step = 0; step <= steps; ++step) {
        const Vec2 place = strides.place_in(static_cast<int>(step * last / steps));
        // A frame that is not selected may be faulty.
        if (is_within_limits(place)) places.push_back(place);
    }
    return places;
}

}  // namespace rayreel
