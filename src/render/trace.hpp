#pragma once

#include <vector>

#include "render/light.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// The wall in one ray's column. Where the ray hits nothing, it has no height, at the horizon.
struct Span {
    int top = 0;  ///< In fixed point (see blend.hpp), cut to the picture.
    int bottom = 0;
    SurfaceId surface = kNoWall;
    Light light;
};

/// A shot as the camera sees it: a span for each ray.
struct Trace {
    RayFan fan;
    Hits hits;
    std::vector<Span> spans;
};

/// Casts the rays of `shot` and projects what they hit into `trace`, whose memory is reused.
void trace_shot(const Stage& stage, const Shot& shot, Trace& trace);

/// How far the edge of the view is from its middle, at depth 1.
double half_view_width(double fov);

}  // namespace rayreel
