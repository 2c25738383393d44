#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mapfile/area_grid.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Where a map has its player stand.
struct MapStart {
    Vec2 position;
    /// In degrees.
    double angle = 0;
};

/// What every map reader fills. Adding anything past the limits throws an InputError.
class MapBuilder {
public:
    /// How much had been added at some moment.
    struct Mark {
        std::size_t linedefs = 0;
        std::size_t outlines = 0;
        std::size_t props = 0;
    };

    SurfaceId add_surface(Surface surface);
    AreaId add_area(Area area);
    /// Gives all inside `points` to `area`. Throws an InputError if they are no simple polygon.
    void add_outline(std::vector<Vec2> points, AreaId area);
    void add_linedef(const Linedef& linedef);
    void add_chain(std::span<const Vec2> corners, bool is_closed, SurfaceId surface);
    /// With the areas of its cells.
    void set_grid(AreaGrid grid);
    /// Returns its index, for a Boundary.
    std::uint32_t add_side(const Side& side);
    void add_boundary(const Boundary& boundary);
    void set_outer_area(AreaId area) { parts_.outer_area = area; }
    void add_barrier(const Segment& line) { parts_.barriers.push_back({line}); }
    void add_prop(Prop prop);
    void set_start(MapStart start);

    const Grid& grid() const { return parts_.grid; }
    const std::optional<MapStart>& start() const { return start_; }
    std::span<Surface> surfaces() { return parts_.surfaces; }
    std::span<Area> areas() { return parts_.areas; }

    Mark mark() const {
        return {parts_.linedefs.size(), parts_.outlines.size(), parts_.props.size()};
    }
    /// Turns y into `bottom` - y, in the grid, the start, and the linedefs, outlines and props that
    /// were added after `since`.
    void flip(int bottom, Mark since);

    Map finish(double wall_height, bool y_is_up) &&;

private:
    MapParts parts_;
    std::optional<MapStart> start_;
};

}  // namespace rayreel
