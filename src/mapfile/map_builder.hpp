#pragma once

#include <span>
#include <vector>

#include "mapfile/area_grid.hpp"
#include "world/map.hpp"

namespace rayreel {

/// What every map reader fills. Adding anything past the limits throws an InputError.
class MapBuilder {
public:
    /// How much had been added at some moment.
    struct Mark {
        std::size_t linedefs = 0;
        std::size_t outlines = 0;
    };

    SurfaceId add_surface(Surface surface);
    AreaId add_area(Area area);
    /// Gives all inside `points` to `area`. Throws an InputError if they are no simple polygon.
    void add_outline(std::vector<Vec2> points, AreaId area);
    void add_linedef(const Linedef& linedef);
    void add_chain(std::span<const Vec2> corners, bool is_closed, SurfaceId surface);
    void set_grid(AreaGrid grid);

    const Grid& grid() const { return parts_.grid; }
    std::span<Area> areas() { return parts_.areas; }

    Mark mark() const { return {parts_.linedefs.size(), parts_.outlines.size()}; }
    /// Turns y into `bottom` - y, in the grid and in all that was added after `since`.
    void flip(int bottom, Mark since);

    Map finish(double wall_height, bool y_is_up) &&;

private:
    MapParts parts_;
};

}  // namespace rayreel
