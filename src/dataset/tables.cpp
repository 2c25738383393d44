#include "dataset/tables.hpp"

#include <fmt/compile.h>

#include <utility>

#include "base/json.hpp"
#include "base/maths.hpp"

namespace rayreel {
namespace {

/// A pixel's middle is at x + 0.5, but its ray runs along its left edge, which moves cx.
std::string lens_members(const Viewport& viewport, const Camera& camera) {
    const double half_width = viewport.perspective_width() / 2.0;
    return fmt::format(FMT_COMPILE(R"("fl_x": {}, "fl_y": {}, "cx": {}, "cy": {})"),
                       half_width / maths::slope(camera.fov / 2),
                       viewport.height * camera.wall_scale, half_width + 0.5,
                       viewport.height * camera.horizon);
}

/// From the camera, whose x is right and y up and which looks along -z, to the world.
std::string matrix_text(const Camera& camera, bool y_is_up) {
    // Adding 0 turns -0 into 0.
    const double y_sign = y_is_up ? 1 : -1;
    const Vec2 ahead = maths::direction(camera.angle * y_sign);
    return fmt::format(
        FMT_COMPILE("[[{}, 0, {}, {}], [{}, 0, {}, {}], [0, 1, 0, {}], [0, 0, 0, 1]]"), ahead.y + 0,
        0 - ahead.x, camera.position.x, 0 - ahead.x, 0 - ahead.y, camera.position.y * y_sign + 0,
        camera.z);
}

}  // namespace

std::string poses_table(const Scene& scene) {
    std::string table = "frame,t,x,y,z,angle,fov\n";
    for (int frame = 0; frame < scene.motion.frames; ++frame) {
        const Camera camera = scene.motion.shot(frame).camera;
        table +=
            fmt::format(FMT_COMPILE("{},{},{},{},{},{},{}\n"), frame, frame / scene.motion.fps,
                        camera.position.x, camera.position.y, camera.z, camera.angle, camera.fov);
    }
    return table;
}

// Written as text, since a document of a million frames would take gigabytes.
std::string transforms_table(const Scene& scene, const FramePattern& pictures,
                             const std::optional<FramePattern>& depths) {
    const Viewport& viewport = scene.stage.viewport;
    const std::string first_lens = lens_members(viewport, scene.motion.shot(0).camera);
    bool is_lens_steady = true;
    std::string frames;
    for (int frame = 0; frame < scene.motion.frames; ++frame) {
        const Camera camera = scene.motion.shot(frame).camera;
        const std::string lens = lens_members(viewport, camera);
        is_lens_steady = is_lens_steady && lens == first_lens;
        frames +=
            fmt::format(FMT_COMPILE(R"({}    {{"file_path": "{}", {}{}, "transform_matrix": {}}})"),
                        frame == 0 ? "" : ",\n", pictures.name(frame),
                        depths ? R"("depth_file_path": ")" + depths->name(frame) + "\", " : "",
                        lens, matrix_text(camera, scene.stage.map->y_is_up()));
    }
    // A reader that finds a lens at the top takes it for every frame.
    return fmt::format(R"({{
  "camera_model": "OPENCV", "w": {}, "h": {},{}
  "depth_unit_scale_factor": {},
  "frames": [
{}
  ]
}}
)",
                       viewport.perspective_width(), viewport.height,
                       is_lens_steady ? "\n  " + first_lens + ',' : "", 1 / scene.depth_scale,
                       frames);
}

std::string labels_table(const Labels& labels) {
    std::string table;
    for (int id = 0; const auto& [kind, name] : labels.all()) {
        table += fmt::format(R"({}  "{}": {{"kind": "{}", "name": {}}})", id == 0 ? "{\n" : ",\n",
                             id, Labels::kKindNames[std::to_underlying(kind)], json_text(name));
        ++id;
    }
    return table + "\n}\n";
}

}  // namespace rayreel
