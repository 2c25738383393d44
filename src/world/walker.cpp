#include "world/walker.hpp"

#include <algorithm>

#include "world/outlines.hpp"

namespace rayreel {

bool is_open(const Map& map, Vec2 point) {
    if (!map.grid().floor_at(point)) return false;
    bool has_floor = !map.areas()[map.area_at(point)].is_solid;
    if (has_floor) return true;
    map.boundaries().for_each_near({point, point}, tolerance_at(point), [&](const Boundary& edge) {
        has_floor =
            has_floor || (distance_between(point, edge.line) <= tolerance_at(point) &&
                          map.areas()[edge.left].is_solid != map.areas()[edge.right].is_solid);
    });
    return has_floor;
}

AreaId area_walked(const Map& map, Vec2 point, const WorldState& world) {
    std::vector<OpenDoor> doors;
    map.boundaries().for_each_near({point, point}, tolerance_at(point), [&](const Boundary& edge) {
        for (const AreaId id : {edge.left, edge.right}) {
            if (map.areas()[id].door != 0) doors.push_back({map.areas()[id].door, 1});
        }
    });
    if (doors.empty()) return map.area_under(point, world);
    std::ranges::sort(doors, {}, &OpenDoor::door);
    return map.area_under(point, {.levels = world.levels, .doors = std::move(doors)});
}

bool is_over_door(const Map& map, AreaId id, const WorldState& world, double z) {
    return map.areas()[id].door != 0 && map.is_open_above() &&
           z > map.open_levels_of(id, world).ceiling;
}

Interval room_in(const Map& map, AreaId id, const WorldState& world, double z) {
    const Area& area = map.areas()[id];
    if (area.is_solid && area.neighbours.empty()) return {kEndless, kEndless};
    const Levels levels = map.open_levels_of(id, world);
    if (area.is_solid || area.is_sky || is_over_door(map, id, world, z))
        return {levels.floor, kEndless};
    return {levels.floor, levels.ceiling};
}

bool can_pass(const Map& map, const Walker& walker, AreaId from, AreaId to) {
    // 0.9 - 0.6 is a step of 0.3.
    constexpr double kRounding = 1e-9;
    const Area& here = map.areas()[from];
    const Area& there = map.areas()[to];
    if (!walker.flies && (here.is_solid || there.is_solid)) return !there.is_solid;
    if (walker.rides &&
        (here.floor_moves || here.ceiling_moves || there.floor_moves || there.ceiling_moves)) {
        return true;
    }
    // The top of a wall is no floor.
    const AreaId other = there.is_solid ? 0 : to;
    const double floor = map.open_levels_of(here.is_solid ? other : from, walker.world).floor;
    const double z = walker.z.value_or(floor + walker.eye);
    const Interval room = room_in(map, to, walker.world, z);
    if (walker.z || there.is_solid) return z >= room.from && z <= room.to;
    const double sill = std::max(floor, room.from);
    const bool climbs = there.is_lift || sill - floor <= walker.step + kRounding;
    return climbs && room.to - sill >= walker.height - kRounding &&
           sill < std::min(room.to, room_in(map, from, walker.world, z).to);
}

bool is_over_linedef(const Map& map, const Walker& walker, Vec2 place) {
    if (!walker.flies || !map.is_open_above()) return false;
    const Levels levels = map.open_levels_of(area_walked(map, place, walker.world), walker.world);
    return walker.z.value_or(levels.floor + walker.eye) > levels.ceiling;
}

}  // namespace rayreel
