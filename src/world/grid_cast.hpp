#pragma once

#include <optional>

#include "world/grid.hpp"
#include "world/hits.hpp"

namespace rayreel {

struct Ray {
    Vec2 origin;
    Vec2 direction;
};

struct GridHit {
    double depth = 0;
    Cell cell;
    Vec2 normal;
};

/// The first face that `ray` meets from the floor's side. Depth is in multiples of
/// `ray.direction`, which need not be a unit vector. Allocates nothing; any thread may call it.
std::optional<GridHit> cast(const Grid& grid, const Ray& ray);

/// Records in `hits`, which must be freshly reset, what `cast` finds for each ray of `fan`.
void cast(const Grid& grid, const RayFan& fan, Hits& hits);

}  // namespace rayreel
