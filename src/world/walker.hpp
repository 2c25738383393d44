#pragma once

#include <optional>

#include "world/map.hpp"

namespace rayreel {

/// What decides where a camera can go at one moment. Doors count as open. All is in map units.
struct Walker {
    /// Above its floor.
    double eye = 0;
    /// The eye's height, if it does not follow the floor.
    std::optional<double> z;
    /// The highest step that it climbs.
    double step = 0;
    /// The lowest opening that it passes.
    double height = 0;
    /// Whether it passes over a wall under a sky where its eye is high enough.
    bool flies = false;
    /// Whether it counts on every floor and ceiling that moves to let it by.
    bool rides = false;
    WorldState world;
};

/// Whether the height of the eye has any bearing on where it can go.
inline bool has_heights(const Map& map) {
    return !map.boundaries().empty() || map.is_open_above();
}

/// Whether `point` is in no wall cell and no solid. It may lie on the face of one.
bool is_open(const Map& map, Vec2 point);

/// As Map::area_under, but with doors open, as they are wherever a camera comes.
AreaId area_walked(const Map& map, Vec2 point, const WorldState& world);

/// Whether an eye at `z` is over the top of a door, where there is only sky.
bool is_over_door(const Map& map, AreaId id, const WorldState& world, double z);

/// The heights in an area between which an eye that is now at `z` may be, a door being open.
Interval room_in(const Map& map, AreaId id, const WorldState& world, double z);

/// Whether `walker` can cross a boundary in that direction.
bool can_pass(const Map& map, const Walker& walker, AreaId from, AreaId to);

/// Whether `walker` is above a linedef that stands at `place`.
bool is_over_linedef(const Map& map, const Walker& walker, Vec2 place);

}  // namespace rayreel
