#pragma once

#include <vector>

#include "render/light.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "world/hits.hpp"

namespace rayreel {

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
    Lighting lighting;
    std::vector<double> sides;
    std::vector<Span> spans;
    std::vector<Light> lights;
};

/// Casts the rays of `shot` and projects what they hit into `trace`, whose memory is reused.
void trace_shot(const Stage& stage, const Shot& shot, Trace& trace);

/// How far the edge of the view is from its middle, at depth 1.
double half_view_width(double fov);

}  // namespace rayreel
