#include "render/trace.hpp"

#include <algorithm>

#include "base/maths.hpp"
#include "render/blend.hpp"

namespace rayreel {

namespace {

constexpr double kLeastDepth = 1e-6;

RayFan fan_of(const Camera& camera, int count) {
    const Vec2 forward = maths::direction(camera.angle);
    return {camera.position, forward, right_of(forward) * half_view_width(camera.fov), count};
}

}  // namespace

double half_view_width(double fov) {
    const Vec2 edge = maths::direction(fov / 2);
    return edge.y / edge.x;
}

void trace_shot(const Stage& stage, const Shot& shot, Trace& trace) {
    const Camera camera = shot.camera;
    const double height = stage.viewport.height;
    const double horizon = height * camera.horizon;
    const Lighting lighting(stage, shot.shading);
    const auto edge_at = [&](double row) {
        return static_cast<int>(std::clamp(row, 0.0, height) * kWholeRow + 0.5);
    };

    trace.fan = fan_of(camera, stage.viewport.strip_count());
    stage.map->cast(trace.fan, trace.hits);
    trace.spans.resize(trace.fan.count);
    for (int ray = 0, count = trace.fan.count; ray < count; ++ray) {
        const Face& face = trace.hits.faces[trace.hits.face_of_ray[ray]];
        const double depth = std::max(trace.hits.depths[ray], kLeastDepth);
        const double unit = height * camera.wall_scale / depth;
        trace.spans[ray] = {edge_at(horizon - unit * (1 - camera.eye_height)),
                            edge_at(horizon + unit * camera.eye_height), face.surface,
                            lighting.at(depth, lighting.side(face.normal))};
    }
}

}  // namespace rayreel
