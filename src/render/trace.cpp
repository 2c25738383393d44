#include "render/trace.hpp"

#include <algorithm>

#include "base/maths.hpp"
#include "render/blend.hpp"

namespace rayreel {

namespace {

/// Projects and lights each hit.
RAYREEL_VECTORISED void project(double height, Trace& trace) {
    const Projection projection = trace.projection;
    const Lighting lighting = trace.lighting;
    const double* const depths = trace.hits.depths.data();
    const double* const sides = trace.sides.data();
    Span* const spans = trace.spans.data();
    Light* const lights = trace.lights.data();
    const auto edge_at = [height](double row) {
        return nearest(bounded(row, 0.0, height) * kWholeRow);
    };
    trace.horizon_edge = edge_at(projection.horizon);
    for (int ray = 0, count = trace.fan.count; ray < count; ++ray) {
        const double depth = at_least(depths[ray], kLeastDepth);
        const double unit = projection.unit(depth);
        spans[ray] = {edge_at(projection.top(unit)), edge_at(projection.bottom(unit))};
        lights[ray] = lighting.at(depth, sides[ray]);
    }
}

}  // namespace

RayFan fan_of(const Camera& camera, int count) {
    const Vec2 forward = maths::direction(camera.angle);
    return {camera.position, forward, right_of(forward) * maths::slope(camera.fov / 2), count};
}

void trace_shot(const Stage& stage, const Shot& shot, Trace& trace) {
    trace.fan = fan_of(shot.camera, stage.viewport.ray_count());
    stage.map->cast(trace.fan, trace.hits);
    trace.lighting = Lighting(stage, shot.shading);
    trace.sides.resize(trace.fan.count);
    trace.spans.resize(trace.fan.count);
    trace.lights.resize(trace.fan.count);
    trace.hits.for_each_stretch([&](const Face& face, int first, int end) {
        std::fill(&trace.sides[first], trace.sides.data() + end, trace.lighting.side(face.normal));
    });
    const double height = stage.viewport.height;
    trace.projection = {height * shot.camera.horizon,
                        height * shot.camera.wall_scale * stage.map->wall_height(),
                        shot.camera.eye_height};
    project(height, trace);
}

}  // namespace rayreel
