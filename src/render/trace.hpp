#pragma once

#include <vector>

#include "render/light.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "world/hits.hpp"

namespace rayreel {

constexpr double kLeastDepth = 1e-6;

/// From depths to rows of the picture, which need not be whole or inside it.
struct Projection {
    double horizon = 0;
    double unit_at_1 = 0;
    double eye = 0;

    /// The rows that a wall covers at `depth`.
    double unit(double depth) const { return unit_at_1 / depth; }
    double top(double unit) const { return horizon - unit * (1 - eye); }
    double bottom(double unit) const { return horizon + unit * eye; }
};

/// The wall in one ray's column, in fixed point (see blend.hpp) and cut to the picture. Where the
/// ray hits nothing, it has no height and lies on the horizon.
struct Span {
    int top = 0;
    int bottom = 0;
};

/// A shot as the camera sees it. Each list has an entry for each ray.
struct Trace {
    RayFan fan;
    Hits hits;
    Projection projection;
    /// As an edge of a Span.
    int horizon_edge = 0;
    Lighting lighting;
    std::vector<double> sides;
    std::vector<Span> spans;
    std::vector<Light> lights;
};

/// `count` rays from the left edge of the view to one step short of its right edge.
RayFan fan_of(const Camera& camera, int count);

/// Casts the rays of `shot` and projects what they hit into `trace`, whose memory is reused.
void trace_shot(const Stage& stage, const Shot& shot, Trace& trace);

}  // namespace rayreel
