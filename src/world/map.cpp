#include "world/map.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "world/grid_cast.hpp"
#include "world/linedef_cast.hpp"

namespace rayreel {

Map::Map(Grid grid, std::vector<Linedef> linedefs, std::vector<Surface> surfaces,
         double wall_height)
    : grid_(std::move(grid)),
      open_squares_(grid_),
      surfaces_(std::move(surfaces)),
      linedefs_(std::move(linedefs), surfaces_),
      wall_height_(wall_height),
      is_gray_(std::ranges::all_of(surfaces_, &Surface::is_gray)) {
    Digest digest;
    digest.add(wall_height_, grid_.corner, grid_.width, grid_.outside).add_list(grid_.cells);
    for (const Surface& surface : surfaces_) digest.add(surface.digest());
    for (const Linedef& wall : linedefs_.all()) digest.add(wall.line, wall.surface);
    digest_ = digest.value();
}

Bounds Map::bounds() const {
    Bounds bounds = linedefs_.root().bounds;
    if (!grid_.cells.empty()) {
        bounds.include(grid_.bounds().low);
        bounds.include(grid_.bounds().high);
    }
    return bounds;
}

void Map::cast(const RayFan& fan, Hits& hits) const {
    hits.reset(fan.count);
    if (!grid_.cells.empty()) rayreel::cast(grid_, open_squares_, fan, hits);
    rayreel::cast(linedefs_, fan, hits);
}

void Map::walls_near(const Segment& way, double reach, std::vector<Segment>& walls) const {
    constexpr double kRounding = 1e-6;
    walls.clear();
    grid_.collect_near(way, reach + kRounding, walls);
    linedefs_.collect_near(way, reach + kRounding, walls);
}

}  // namespace rayreel
