#include "scene/read_motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/fraction.hpp"
#include "base/limits.hpp"
#include "scene/fields.hpp"
#include "scene/follow_log.hpp"
#include "scene/ground.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

Keyframes read_keyframes(const Json& list, double fps) {
    Keyframes keys;
    for (const Json& key : list) {
        const double seconds =
            key.contains("frame") ? key["frame"].get<double>() / fps : key["t"].get<double>();
        if (!keys.empty() && seconds <= keys.back().seconds) {
            throw InputError(
                R"(key {} is at t = {}, not after the one before it at {}; for a jump, )"
                R"(use "ease": "step")",
                keys.size(), seconds, keys.back().seconds);
        }
        keys.push_back({seconds, key["value"], choice_of<Ease>(key["ease"], kEaseNames)});
    }
    return keys;
}

/// A time typed as 0.067 means the frame at 1/15 s, and a step there must not come a frame late.
void put_steps_on_frames(Keyframes& keys, double fps) {
    constexpr double kFarthest = 0.0005 + 1e-9;
    for (std::size_t i = 1; i < keys.size(); ++i) {
        const double frame_time = std::round(keys[i].seconds * fps) / fps;
        if (keys[i].ease == Ease::kStep && std::abs(keys[i].seconds - frame_time) <= kFarthest &&
            frame_time > keys[i - 1].seconds &&
            (i + 1 == keys.size() || frame_time < keys[i + 1].seconds)) {
            keys[i].seconds = frame_time;
        }
    }
}

int checked_length(double frames, std::string_view field) {
    if (frames >= 1 && frames <= limits::kFrames) return static_cast<int>(frames);
    throw InputError("{}: this makes {} frames; expected from 1 to {}", field, frames,
                     limits::kFrames);
}

class MotionReader {
public:
    MotionReader(const Json& scene, const std::shared_ptr<const Map>& map, const Viewport& viewport,
                 CourseReader& courses)
        : scene_(scene), map_(map), viewport_(viewport), courses_(courses) {
        const Json& fps = scene["output"]["fps"];
        motion_.fps = fps.is_string() ? parse_fraction(fps.get<std::string>()) : fps.get<double>();
    }

    Motion read(const MovingParts& moving) {
        read_camera();
        read_shading();
        read_sprites();
        read_world(moving);
        faults_.throw_if_any();
        const Json& camera = scene_["camera"];
        motion_.body = read_body(camera, *map_);
        if (camera.contains("path")) follow_path(camera);
        if (camera.contains("poses"))
            last_until(follow_log(courses_.poses(camera, motion_.fps), camera, motion_));
        // A script meets moving floors, whose expressions may need the scene's length.
        if (camera.contains("keys")) last_until(script_seconds(camera));
        motion_.frames = length();
        if (camera.contains("keys")) motion_.course = courses_.keys(camera, map_, motion_);
        put_on_ground(map_, motion_);
        return std::move(motion_);
    }

private:
    void read_camera() {
        const Json& camera = scene_["camera"];
        for (const char* axis : {"x", "y"}) {
            if (!camera.contains(axis) && !camera.contains("path") && !camera.contains("poses")) {
                faults_.add(fmt::format("camera.{}", axis),
                            "missing; say where the camera stands, or give camera.path");
            }
        }
        animate("camera", "x", [](Shot& shot) -> double& { return shot.camera.position.x; });
        animate("camera", "y", [](Shot& shot) -> double& { return shot.camera.position.y; });
        animate("angle", &Camera::angle);
        if (camera.contains("lookAt")) read_look_at(camera["lookAt"]);
        animate("fov", &Camera::fov);
        animate("eyeHeight", &Camera::eye_height);
        animate("z", &Camera::z);
        animate("horizon", &Camera::horizon);
        if (camera["wallScale"] == "square") {
            motion_.square_aspect =
                camera["stretch"].get<double>() * viewport_.perspective_width() / viewport_.height;
        } else {
            animate("wallScale", &Camera::wall_scale);
        }
    }

    void read_look_at(const Json& point) {
        motion_.looks_at_point = true;
        const Range range = *field_type({"camera", "lookAt", "x"}).range();
        add_track(
            point.is_array() ? point[0] : point["x"],
            {"camera.lookAt.x", range, {}, [](Shot& shot) -> double& { return shot.look_at.x; }});
        add_track(
            point.is_array() ? point[1] : point["y"],
            {"camera.lookAt.y", range, {}, [](Shot& shot) -> double& { return shot.look_at.y; }});
    }

    void read_shading() {
        animate("maxDist", &Shading::max_dist);
        animate("sideShade", &Shading::side_shade);
        animate("ambient", &Shading::ambient);
        animate("gain", &Shading::gain);
        animate("minLevel", &Shading::min_level);
        animate("maxLevel", &Shading::max_level);
    }

    void read_sprites() {
        const Json& sprites = scene_["sprites"];
        motion_.still.sprites.resize(sprites.size());
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            const auto add = [&](const char* name, std::function<double&(Shot&)> target) {
                add_track(sprites[i][name], {fmt::format("sprites[{}].{}", i, name),
                                             *field_type({"sprites", name}).range(),
                                             {},
                                             std::move(target)});
            };
            add("x", [i](Shot& shot) -> double& { return shot.sprites[i].position.x; });
            add("y", [i](Shot& shot) -> double& { return shot.sprites[i].position.y; });
            add("size", [i](Shot& shot) -> double& { return shot.sprites[i].size; });
            add("z", [i](Shot& shot) -> double& { return shot.sprites[i].z; });
        }
    }

    void read_world(const MovingParts& moving) {
        motion_.still.world = moving.still;
        motion_.plays_pictures = moving.plays_pictures;
        for (const auto& [field, range, value, target] : moving.values)
            add_track(value, {field, range, {}, target});
    }

    void animate(const char* name, double Camera::*member) {
        animate("camera", name, [member](Shot& shot) -> double& { return shot.camera.*member; });
    }

    void animate(const char* name, double Shading::*member) {
        animate("shading", name, [member](Shot& shot) -> double& { return shot.shading.*member; });
    }

    void animate(const char* section, const char* name, std::function<double&(Shot&)> target) {
        if (!scene_[section].contains(name)) return;
        add_track(scene_[section][name], {fmt::format("{}.{}", section, name),
                                          *field_type({section, name}).range(),
                                          {},
                                          std::move(target)});
    }

    void add_track(const Json& value, Track track) {
        if (value.is_number()) {
            track.target(motion_.still) = value;
            return;
        }
        faults_.attempt(track.field, [&] {
            if (value.is_string()) {
                Expression expression(value.get<std::string>());
                if (expression.uses_heading() && !scene_["camera"].contains("path"))
                    throw InputError("heading is the way that camera.path faces; give a path");
                track.source = std::move(expression);
            } else {
                Keyframes keys = read_keyframes(value, motion_.fps);
                put_steps_on_frames(keys, motion_.fps);
                last_until(keys.back().seconds);
                track.source = std::move(keys);
            }
        });
        motion_.tracks.push_back(std::move(track));
    }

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
    const Viewport& viewport_;
    CourseReader& courses_;
    Motion motion_;
    /// In seconds, if anything in the scene has an end.
    std::optional<double> last_moment_;
    /// In frames, if a closed path outlasts all else.
    std::optional<int> loop_length_;
    Faults faults_;
};

}  // namespace

Motion read_motion(const Json& scene, const std::shared_ptr<const Map>& map,
                   const MovingParts& moving, const Viewport& viewport, CourseReader& courses) {
    return MotionReader(scene, map, viewport, courses).read(moving);
}

}  // namespace rayreel
