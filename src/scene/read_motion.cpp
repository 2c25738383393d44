#include "scene/read_motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "motion/door_times.hpp"
#include "motion/eye.hpp"
#include "scene/read_tracks.hpp"

namespace rayreel {

namespace {

int checked_length(double frames, std::string_view field) {
    if (frames >= 1 && frames <= limits::kFrames) return static_cast<int>(frames);
    throw InputError("{}: this makes {} frames; expected from 1 to {}", field, frames,
                     limits::kFrames);
}

Body read_body(const Json& camera, const Map& map) {
    constexpr double kUsualStep = 0.3;
    return {.wall_height = map.wall_height(),
            .step_height = camera.value("stepHeight", kUsualStep * map.wall_height()),
            .headroom = camera["headroom"],
            .follows_floor = !camera.contains("z")};
}

/// Gives a Motion that has only tracks its course, its length, its doors and its eye.
class MotionReader {
public:
    MotionReader(const Json& scene, const std::shared_ptr<const Map>& map, CourseReader& courses,
                 Motion tracks)
        : scene_(scene), map_(map), courses_(courses), motion_(std::move(tracks)) {}

    Motion read() {
        for (const Track& track : motion_.tracks) {
            if (const Keyframes* keys = track.keys()) last_until(keys->back().seconds);
        }
        const Json& camera = scene_["camera"];
        motion_.body = read_body(camera, *map_);
        if (camera.contains("path")) follow_path(camera);
        if (camera.contains("poses")) follow_log(camera);
        // A script meets moving floors, whose expressions may need the scene's length.
        if (camera.contains("keys")) last_until(script_seconds(camera));
        motion_.frames = length();
        if (camera.contains("keys")) motion_.course = courses_.keys(camera, map_, motion_);
        if (std::ranges::any_of(map_->areas(), [](const Area& area) { return area.door != 0; }))
            motion_.doors = std::make_shared<const DoorTimes>(*map_, motion_);
        if (motion_.body.follows_floor &&
            (!map_->boundaries().empty() || motion_.body.headroom > 0))
            motion_.eye = std::make_shared<const Eye>(map_, motion_);
        return std::move(motion_);
    }

private:
    void last_until(double seconds) { last_moment_ = std::max(last_moment_.value_or(0), seconds); }

    void follow_path(const Json& camera) {
        constexpr double kUsualSpeed = 1.5;
        const Json& path = camera["path"];
        const bool is_closed = path["closed"];
        double seconds = path.value(
            "duration",
            courses_.path_seconds(camera, map_, motion_, path.value("speed", kUsualSpeed)));
        if (!std::isfinite(seconds)) throw InputError("camera.path.speed: too slow ever to arrive");
        if (const auto frames = given_length()) {
            // An open path ends on the last frame, and a closed one just after it.
            const double scene_seconds =
                std::max(is_closed ? *frames : *frames - 1, 1) / motion_.fps;
            if (!path.contains("speed") && !path.contains("duration")) seconds = scene_seconds;
        } else if (is_closed && seconds >= last_moment_.value_or(0)) {
            // A lap of whole frames loops without a hitch.
            loop_length_ =
                checked_length(std::max(std::round(seconds * motion_.fps), 1.0), "output.frames");
            seconds = *loop_length_ / motion_.fps;
        }
        motion_.course = courses_.path(camera, map_, motion_, seconds);
        if (path.contains("duration") && !is_closed &&
            motion_.course->seconds() > seconds * (1 + 1e-9)) {
            throw InputError(
                "camera.path: the points' times and holds take {:g} s, past the duration of {:g} "
                "s; leave the duration out",
                motion_.course->seconds(), seconds);
        }
        last_until(motion_.course->seconds());
        motion_.course_turns_camera = !camera.contains("angle");
    }

    /// Puts the log's columns in place of what `camera` says of them.
    void follow_log(const Json& camera) {
        const auto log = courses_.poses(camera, motion_.fps);
        motion_.course = {log, &log->course};
        motion_.course_turns_camera = log->has_angles || !camera.contains("angle");
        const auto take = [&](const char* field, const Keyframes& keys, double Camera::* member) {
            if (keys.empty()) return;
            std::erase_if(motion_.tracks, [&](const Track& track) { return track.field == field; });
            motion_.tracks.push_back(
                {field, {}, keys, [member](Shot& shot) -> double& { return shot.camera.*member; }});
        };
        take("camera.z", log->z, &Camera::z);
        take("camera.fov", log->fov, &Camera::fov);
        if (!log->z.empty()) motion_.body.follows_floor = false;
        // A last time that was rounded up, as 0.067 is, must not cost a frame more.
        last_until(log->course.seconds() - std::min(0.0005, 0.25 / motion_.fps));
    }

    std::optional<int> given_length() const {
        const Json& output = scene_["output"];
        if (output.contains("frames")) return output["frames"].get<int>();
        if (!output.contains("duration")) return std::nullopt;
        return checked_length(std::round(output["duration"].get<double>() * motion_.fps),
                              "output.duration");
    }

    int length() const {
        if (const auto frames = given_length()) return *frames;
        if (loop_length_) return *loop_length_;
        if (last_moment_) {
            // 1.1 × 50 is 55.00000000000001, which must not cost a frame more.
            constexpr double kRounding = 1e-6;
            return checked_length(std::ceil(*last_moment_ * motion_.fps - kRounding) + 1,
                                  "output.frames");
        }
        for (const Track& track : motion_.tracks) {
            if (std::get<Expression>(track.source).uses_time()) {
                throw InputError(
                    "output.frames: missing; {} changes with time, so give output.frames "
                    "or output.duration",
                    track.field);
            }
        }
        return 1;
    }

    const Json& scene_;
    const std::shared_ptr<const Map>& map_;
    CourseReader& courses_;
    Motion motion_;
    /// In seconds, if anything in the scene has an end.
    std::optional<double> last_moment_;
    /// In frames, if a closed path outlasts all else.
    std::optional<int> loop_length_;
};

}  // namespace

Motion read_motion(const Json& scene, const std::shared_ptr<const Map>& map,
                   const MovingParts& moving, CourseReader& courses) {
    return MotionReader(scene, map, courses, read_tracks(scene, moving)).read();
}

}  // namespace rayreel
