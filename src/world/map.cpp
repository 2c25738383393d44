#include "world/map.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "world/grid_cast.hpp"

namespace rayreel {

Map::Map(Grid grid, std::vector<Surface> surfaces)
    : grid_(std::move(grid)),
      surfaces_(std::move(surfaces)),
      is_gray_(std::ranges::all_of(surfaces_, &Surface::is_gray)) {
    Digest digest;
    digest.add(grid_.width, grid_.outside).add_list(grid_.cells);
    for (const Surface& surface : surfaces_) digest.add(surface.digest());
    digest_ = digest.value();
}

void Map::cast(const RayFan& fan, Hits& hits) const {
    hits.reset(fan.count);
    rayreel::cast(grid_, fan, hits);
}

}  // namespace rayreel
