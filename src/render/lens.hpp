#pragma once

#include "render/projection.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// `count` rays from the left edge of the view to one step short of its right edge.
RayFan fan_of(const Camera& camera, const Map& map, int count);

Projection projection_of(const Stage& stage, const Camera& camera);

}  // namespace rayreel
