#include "scene/read_motion.hpp"

#include <algorithm>
#include <cmath>

#include "base/limits.hpp"
#include "scene/fields.hpp"

namespace rayreel {

namespace {

Keyframes read_keyframes(const Json& list) {
    Keyframes keys;
    for (const Json& key : list) {
        const auto* ease = std::ranges::find(kEaseNames, key["ease"].get_ref<const std::string&>());
        const double seconds = key["t"];
        if (!keys.empty() && seconds <= keys.back().seconds) {
            throw InputError(
                R"(key {} is at t = {}, not after the one before it at {}; for a jump, )"
                R"(use "ease": "step")",
                keys.size(), seconds, keys.back().seconds);
        }
        keys.push_back({seconds, key["value"], static_cast<Ease>(ease - kEaseNames.begin())});
    }
    return keys;
}

int checked_length(double frames, std::string_view field) {
    if (frames >= 1 && frames <= limits::kFrames) return static_cast<int>(frames);
    throw InputError("{}: this makes {} frames; expected from 1 to {}", field, frames,
                     limits::kFrames);
}

class MotionReader {
public:
    explicit MotionReader(const Json& scene) : scene_(scene) {
        motion_.fps = scene["output"]["fps"];
    }

    Motion read() {
        read_camera();
        read_shading();
        faults_.throw_if_any();
        motion_.frames = length();
        return std::move(motion_);
    }

private:
    void read_camera() {
        const Json& camera = scene_["camera"];
        for (const char* axis : {"x", "y"}) {
            if (!camera.contains(axis)) {
                faults_.add(fmt::format("camera.{}", axis), "missing; say where the camera stands");
            }
        }
        animate("camera", "x", [](Shot& shot) -> double& { return shot.camera.position.x; });
        animate("camera", "y", [](Shot& shot) -> double& { return shot.camera.position.y; });
        animate("angle", &Camera::angle);
        animate("fov", &Camera::fov);
        animate("eyeHeight", &Camera::eye_height);
        animate("horizon", &Camera::horizon);
        if (camera["wallScale"] == "square") {
            const Json& output = scene_["output"];
            motion_.square_aspect = output["width"].get<double>() / output["height"].get<double>();
        } else {
            animate("wallScale", &Camera::wall_scale);
        }
    }

    void read_shading() {
        animate("maxDist", &Shading::max_dist);
        animate("sideShade", &Shading::side_shade);
        animate("ambient", &Shading::ambient);
        animate("gain", &Shading::gain);
        animate("minLevel", &Shading::min_level);
        animate("maxLevel", &Shading::max_level);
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
                track.source = value.get<std::string>();
            } else {
                Keyframes keys = read_keyframes(value);
                last_moment_ = std::max(last_moment_.value_or(0), keys.back().seconds);
                track.source = std::move(keys);
            }
        });
        motion_.tracks.push_back(std::move(track));
    }

    int length() const {
        const Json& output = scene_["output"];
        if (output.contains("frames")) return output["frames"];
        if (output.contains("duration")) {
            return checked_length(std::round(output["duration"].get<double>() * motion_.fps),
                                  "output.duration");
        }
        if (last_moment_) {
            // 1.1 × 50 is 55.00000000000001, which must not cost a frame more.
            constexpr double kRounding = 1e-6;
            return checked_length(std::ceil(*last_moment_ * motion_.fps - kRounding) + 1,
                                  "output.frames");
        }
        for (const Track& track : motion_.tracks) {
            if (Expression(std::get<std::string>(track.source)).uses_time()) {
                throw InputError(
                    "output.frames: missing; {} changes with time, so give output.frames "
                    "or output.duration",
                    track.field);
            }
        }
        return 1;
    }

    const Json& scene_;
    Motion motion_;
    /// In seconds, if anything in the scene has an end.
    std::optional<double> last_moment_;
    Faults faults_;
};

}  // namespace

Motion read_motion(const Json& scene) {
    return MotionReader(scene).read();
}

}  // namespace rayreel
