#pragma once

#include <cstdint>
#include <vector>

#include "world/hits.hpp"
#include "world/map_parts.hpp"
#include "world/open_squares.hpp"

namespace rayreel {

/// All the walls and areas. Immutable, so any number of threads may use one.
class Map {
public:
    /// Throws an InputError if it has more edges between areas than the limit.
    explicit Map(MapParts parts);

    const Grid& grid() const { return grid_; }
    const Linedefs& linedefs() const { return linedefs_; }
    const Linedefs& barriers() const { return barriers_; }
    const Boundaries& boundaries() const { return boundaries_; }
    const std::vector<Surface>& surfaces() const { return surfaces_; }
    const std::vector<Area>& areas() const { return areas_; }
    const std::vector<Side>& sides() const { return sides_; }
    const std::vector<Prop>& props() const { return props_; }
    double wall_height() const { return wall_height_; }
    /// The side of the floor's and the ceiling's texture: a cell, or with no grid the walls'
    /// height.
    double tile_size() const { return grid_.cells.empty() ? wall_height_ : 1; }
    /// Whether y points up the page, which mirrors left and right.
    bool y_is_up() const { return y_is_up_; }
    bool has_sky() const { return has_sky_; }
    /// Whether rays pass over walls.
    bool is_open_above() const { return is_open_above_; }
    bool has_see_through() const { return has_see_through_; }
    bool is_gray() const { return is_gray_; }
    std::uint64_t digest() const { return digest_; }
    Bounds bounds() const;

    /// On a boundary, either of its areas.
    AreaId area_at(Vec2 point) const;
    /// The same, but on a boundary the one with the higher floor, unless it is solid or shut.
    AreaId area_under(Vec2 point, const WorldState& state) const;
    /// With a door's ceiling as far up as it is open. Both heights of a solid are its top.
    Levels levels_of(AreaId id, const WorldState& state) const;
    /// The same, but with a door wide open.
    Levels open_levels_of(AreaId id, const WorldState& state) const;
    /// From the lowest ceiling, doors being open, to the highest floor or ceiling.
    Interval ceilings(const WorldState& state) const;

    /// Replaces `hits` with the nearest wall cell or opaque linedef along each ray.
    void cast(const RayFan& fan, Hits& hits) const;
    /// Replaces `walls` with at least the linedefs and the faces of cells within `reach` of `way`.
    void walls_near(const Segment& way, double reach, std::vector<Segment>& walls) const;

private:
    std::uint64_t digest_of_all() const;

    Grid grid_;
    OpenSquares open_squares_;
    std::vector<Surface> surfaces_;
    std::vector<Area> areas_;
    std::vector<Side> sides_;
    std::vector<Prop> props_;
    Linedefs linedefs_;
    Linedefs barriers_;
    Boundaries boundaries_;
    AreaId outer_area_ = 0;
    double wall_height_;
    Interval still_ceilings_{kEndless, -kEndless};
    bool y_is_up_;
    bool has_sky_;
    bool is_open_above_;
    bool has_see_through_ = false;
    bool is_gray_ = false;
    std::uint64_t digest_ = 0;
};

}  // namespace rayreel
