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

Shot Motion::tracked(double frame) const {
    Clock clock = clock_at(frame);
    if (course && !tracks.empty()) clock.heading = course->at(clock.seconds).angle;
    Shot shot = still;
    for (const Track& track : tracks) track.target(shot) = track.at(clock);
    return shot;
}

Shot Motion::shot(int frame) const {
    const Clock clock = clock_at(frame);
    Shot shot = tracked(frame);
    Camera& camera = shot.camera;
    if (course) {
        const Pose pose = course->at(clock.seconds);
        camera.position = pose.position;
        if (course_turns_camera) camera.angle = pose.angle;
    }
    if (looks_at_point) camera.angle = maths::angle_of(shot.look_at - camera.position);
    if (plays_pictures) shot.world.seconds = clock.seconds;
    if (doors) shot.world.doors = doors->at(frame);
    if (body.follows_floor) {
        camera.z = eye ? eye->height(frame, shot) : camera.eye_height * body.wall_height;
    }
    if (square_aspect) {
        camera.wall_scale = *square_aspect / (2 * maths::slope(camera.fov / 2));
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
    return walker_of(motion.body, motion.tracked(frame));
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
