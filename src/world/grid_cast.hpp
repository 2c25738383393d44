#pragma once

#include <optional>

#include "world/grid.hpp"
#include "world/hits.hpp"
#include "world/open_squares.hpp"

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
/// `ray.direction`, which need not be a unit vector. It is known to meet only floor up to
/// `clear_depth`. Allocates nothing; any thread may call it.
std::optional<GridHit> cast(const Grid& grid, const OpenSquares& open_squares, const Ray& ray,
                            double clear_depth = 0);

/// Records in `hits`, which must be freshly reset, what `cast` finds for each ray of `fan`.
void cast(const Grid& grid, const OpenSquares& open_squares, const RayFan& fan, Hits& hits);

}  // namespace rayreel
