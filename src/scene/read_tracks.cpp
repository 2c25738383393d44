#include "scene/read_tracks.hpp"

#include <cmath>

#include "base/fraction.hpp"
#include "scene/fields.hpp"
#include "scene/read_stage.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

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
    put_steps_on_frames(keys, fps);
    return keys;
}

class TrackReader {
public:
    explicit TrackReader(const Json& scene) : scene_(scene) {}

    Motion read(const MovingParts& moving) {
        const Json& fps = scene_["output"]["fps"];
        motion_.fps = fps.is_string() ? parse_fraction(fps.get<std::string>()) : fps.get<double>();
        read_camera();
        read_shading();
        read_sprites();
        read_world(moving);
        faults_.throw_if_any();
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
            const Viewport viewport = read_viewport(scene_["output"]);
            motion_.square_aspect =
                camera["stretch"].get<double>() * viewport.perspective_width() / viewport.height;
        } else {
            animate("wallScale", &Camera::wall_scale);
        }
    }

    void read_look_at(const Json& point) {
        motion_.looks_at_point = true;
        const Range range = *field_type({"camera", "lookAt", "x"}).range();
        add_track(point.is_array() ? point[0] : point["x"], "camera.lookAt.x", range,
                  [](Shot& shot) -> double& { return shot.look_at.x; });
        add_track(point.is_array() ? point[1] : point["y"], "camera.lookAt.y", range,
                  [](Shot& shot) -> double& { return shot.look_at.y; });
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
            const auto add = [&](const char* name, Track::Target target) {
                add_track(sprites[i][name], fmt::format("sprites[{}].{}", i, name),
                          *field_type({"sprites", name}).range(), std::move(target));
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
            add_track(value, field, range, target);
    }

    void animate(const char* name, double Camera::* member) {
        animate("camera", name, [member](Shot& shot) -> double& { return shot.camera.*member; });
    }

    void animate(const char* name, double Shading::* member) {
        animate("shading", name, [member](Shot& shot) -> double& { return shot.shading.*member; });
    }

    void animate(const char* section, const char* name, Track::Target target) {
        if (!scene_[section].contains(name)) return;
        add_track(scene_[section][name], fmt::format("{}.{}", section, name),
                  *field_type({section, name}).range(), std::move(target));
    }

    void add_track(const Json& value, const std::string& field, const Range& range,
                   Track::Target target) {
        if (value.is_number()) {
            target(motion_.still) = value;
            return;
        }
        faults_.attempt(field, [&] {
            motion_.tracks.push_back({field, range, source_of(value), std::move(target)});
        });
    }

    Track::Source source_of(const Json& value) const {
        if (!value.is_string()) return read_keyframes(value, motion_.fps);
        Expression expression(value.get<std::string>());
        if (expression.uses_heading() && !scene_["camera"].contains("path"))
            throw InputError("heading is the way that camera.path faces; give a path");
        return expression;
    }

    const Json& scene_;
    Motion motion_;
    Faults faults_;
};

}  // namespace

Motion read_tracks(const Json& scene, const MovingParts& moving) {
    return TrackReader(scene).read(moving);
}

}  // namespace rayreel
