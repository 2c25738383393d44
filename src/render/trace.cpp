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

/// Projects and lights each hit.
RAYREEL_VECTORISED void project(const Camera& camera, double height, Trace& trace) {
    const double horizon = height * camera.horizon;
    const double unit_at_1 = height * camera.wall_scale;
    const double eye = camera.eye_height;
    const Lighting lighting = trace.lighting;
    const double* const depths = trace.hits.depths.data();
    const double* const sides = trace.sides.data();
    Span* const spans = trace.spans.data();
    Light* const lights = trace.lights.data();
    const auto edge_at = [height](double row) {
        return static_cast<int>(bounded(row, 0.0, height) * kWholeRow + 0.5);
    };
    for (int ray = 0, count = trace.fan.count; ray < count; ++ray) {
        const double depth = at_least(depths[ray], kLeastDepth);
        const double unit = unit_at_1 / depth;
        spans[ray] = {edge_at(horizon - unit * (1 - eye)), edge_at(horizon + unit * eye)};
        lights[ray] = lighting.at(depth, sides[ray]);
    }
}

}  // namespace

double half_view_width(double fov) {
    const Vec2 edge = maths::direction(fov / 2);
    return edge.y / edge.x;
}

void trace_shot(const Stage& stage, const Shot& shot, Trace& trace) {
    trace.fan = fan_of(shot.camera, stage.viewport.strip_count());
    stage.map->cast(trace.fan, trace.hits);
    trace.lighting = Lighting(stage, shot.shading);
    trace.sides.resize(trace.fan.count);
    trace.spans.resize(trace.fan.count);
    trace.lights.resize(trace.fan.count);
    trace.hits.for_each_stretch([&](const Face& face, int first, int end) {
        std::fill(&trace.sides[first], trace.sides.data() + end, trace.lighting.side(face.normal));
    });
    project(shot.camera, stage.viewport.height, trace);
}

}  // namespace rayreel
