#include "world/map.hpp"

#include <algorithm>
#include <tuple>

#include "base/digest.hpp"
#include "base/maths.hpp"
#include "world/area_layout.hpp"
#include "world/grid_cast.hpp"
#include "world/linedef_cast.hpp"
#include "world/outlines.hpp"

namespace rayreel {
namespace {

/// Neither their order in the scene nor which end comes first has any effect on the tree.
Linedefs tree_of(std::vector<Linedef> linedefs, const std::vector<Surface>& surfaces) {
    std::erase_if(linedefs, [](const Linedef& wall) { return length(wall.line.along()) == 0; });
    for (auto& [line, surface, is_see_through] : linedefs) {
        if (line.end < line.start) std::swap(line.start, line.end);
        is_see_through = surfaces[surface].is_see_through();
    }
    return {std::move(linedefs), [&](const Linedef& a, const Linedef& b) {
                return surfaces[a.surface].digest() < surfaces[b.surface].digest();
            }};
}

void widen(Interval& ceilings, const Levels& levels) {
    ceilings = {std::min(ceilings.from, levels.ceiling),
                std::max({ceilings.to, levels.ceiling, levels.floor})};
}

/// The area before the first boundary in the row of `point`, going to one `side` as far as `end`.
/// One through the point lies to its west.
std::optional<AreaId> area_before(const Boundaries& boundaries, Vec2 point, double end,
                                  double side) {
    std::tuple<double, double, std::optional<AreaId>> first(side * end, -kEndless, std::nullopt);
    boundaries.for_each_near({point, {end, point.y}}, 0, [&](const Boundary& boundary) {
        const Vec2 along = boundary.line.along();
        const auto x = x_at_row(boundary.line, point.y);
        if (x && (*x > point.x) == (side > 0))
            first = std::min(first, {side * *x, side * along.x / along.y,
                                     side * along.y > 0 ? boundary.right : boundary.left});
    });
    return std::get<2>(first);
}

}  // namespace

Map::Map(MapParts parts)
    : open_squares_(parts.grid),
      wall_height_(parts.wall_height),
      y_is_up_(parts.y_is_up),
      has_sky_(std::ranges::any_of(parts.areas, &Area::is_sky)),
      is_open_above_(has_sky_ && parts.boundaries.empty()) {
    parts.areas[0].levels.ceiling = wall_height_;
    AreaLayout layout = lay_out_areas(parts, is_open_above_);
    if (!parts.boundaries.empty()) layout = {std::move(parts.boundaries), parts.outer_area};
    sides_ = std::move(parts.sides);
    props_ = std::move(parts.props);
    outer_area_ = layout.outer;
    boundaries_ = Boundaries(std::move(layout.boundaries));
    linedefs_ = tree_of(std::move(parts.linedefs), parts.surfaces);
    barriers_ = Linedefs(std::move(parts.barriers));
    grid_ = std::move(parts.grid);
    surfaces_ = std::move(parts.surfaces);
    areas_ = std::move(parts.areas);
    for (const Area& area : areas_) {
        if (area.slot < 0 && !area.is_solid) widen(still_ceilings_, area.levels);
    }
    has_see_through_ = std::ranges::any_of(linedefs_.all(), &Linedef::is_see_through);
    is_gray_ = std::ranges::all_of(surfaces_, &Surface::is_gray);
    digest_ = digest_of_all();
}

std::uint64_t Map::digest_of_all() const {
    Digest digest;
    digest.add(wall_height_, y_is_up_, grid_.corner, grid_.width, grid_.outside)
        .add_list(grid_.cells);
    for (const Surface& surface : surfaces_) digest.add(surface.digest());
    for (const Linedef& wall : linedefs_.all())
        digest.add(wall.line, wall.surface, wall.is_see_through);
    for (const Area& area : areas_) {
        digest
            .add(area.levels, area.slot, area.floor_moves, area.ceiling_moves, area.floor,
                 area.ceiling, area.wall, area.is_sky, area.door, area.is_solid)
            .add_list(area.neighbours);
        digest.add(area.has_sky_floor);
    }
    for (const Prop& prop : props_) {
        digest.add(prop.position, prop.angle, prop.hangs, prop.views.size());
        for (const Prop::View& view : prop.views)
            digest.add(view.surface, view.height, view.z, view.shift);
    }
    return digest.add_list(sides_).add_list(boundaries_.all()).value();
}

Bounds Map::bounds() const {
    Bounds bounds;
    // Under a sky, the boundaries reach round the cells outside the grid.
    const bool is_walled_in = grid_.outside != kNoWall && !grid_.cells.empty();
    for (const Bounds part :
         {linedefs_.root().bounds, grid_.cells.empty() ? Bounds() : grid_.bounds(),
          is_walled_in ? Bounds() : boundaries_.root().bounds}) {
        if (part.empty()) continue;
        bounds.include(part.low);
        bounds.include(part.high);
    }
    return bounds;
}

/// The first boundary to the east or the west tells. Each look goes farther, so that a near one is
/// cheap.
AreaId Map::area_at(Vec2 point) const {
    const Bounds all = boundaries_.root().bounds;
    if (boundaries_.empty() || all.nearest_to(point) != point) return outer_area_;
    double reach = (all.size().x + all.size().y) / std::sqrt(boundaries_.all().size());
    for (;; reach *= 2) {
        for (const double side : {1, -1}) {
            const double end = point.x + side * reach;
            if (const auto area = area_before(boundaries_, point, end, side)) return *area;
            if (end < all.low.x || end > all.high.x) return outer_area_;
        }
    }
}

AreaId Map::area_under(Vec2 point, const WorldState& state) const {
    const auto rank = [&](AreaId id) {
        const Levels levels = levels_of(id, state);
        return std::tuple(!areas_[id].is_solid, areas_[id].is_sky || levels.ceiling > levels.floor,
                          levels.floor, id);
    };
    AreaId best = area_at(point);
    boundaries_.for_each_near({point, point}, tolerance_at(point), [&](const Boundary& boundary) {
        if (distance_between(point, boundary.line) <= tolerance_at(point))
            best = std::max({best, boundary.left, boundary.right},
                            [&](AreaId a, AreaId b) { return rank(a) < rank(b); });
    });
    return best;
}

Levels Map::open_levels_of(AreaId id, const WorldState& state) const {
    const Area& area = areas_[id];
    if (area.slot >= 0) return state.levels[area.slot];
    if (area.neighbours.empty()) return area.levels;
    double top = -kEndless;
    for (const AreaId neighbour : area.neighbours)
        top = std::max(top, open_levels_of(neighbour, state).ceiling);
    return {top, top};
}

Levels Map::levels_of(AreaId id, const WorldState& state) const {
    Levels levels = open_levels_of(id, state);
    if (const std::uint32_t door = areas_[id].door; door != 0) {
        const double share = state.open_share(door);
        if (share < 1) levels.ceiling = maths::lerp(levels.floor, levels.ceiling, share);
    }
    return levels;
}

Interval Map::ceilings(const WorldState& state) const {
    Interval all = still_ceilings_;
    for (const Levels& levels : state.levels) widen(all, levels);
    return all;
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
    linedefs_.for_each_near(way, reach, [&](const Linedef& wall) { walls.push_back(wall.line); });
}

}  // namespace rayreel
