#include "scene/read_area.hpp"

#include "scene/fields.hpp"

namespace rayreel {

AreaReader::AreaReader(MapBuilder& builder, MovingParts& moving, bool is_under_sky)
    : builder_(builder), moving_(moving), is_under_sky_(is_under_sky) {
    builder_.areas()[0].is_sky = is_under_sky;
}

AreaId AreaReader::add(const Json& fields, const Place& place, const SurfaceNumbering& id_of) {
    const auto surface = [&](const char* name) {
        return fields.contains(name) ? id_of(fields[name], place.member(name)) : kNoWall;
    };
    const bool is_door = fields["door"];
    const bool has_own_sky = member_of(fields, "ceiling") == "sky";
    if (is_door && has_own_sky) {
        throw InputError(
            "a door is a ceiling that rises, so that cannot be the sky; give it a surface, or "
            "leave it out");
    }
    Area area{
        .floor = surface("floor"),
        .ceiling = has_own_sky ? kNoWall : surface("ceiling"),
        .wall = surface("wall"),
        .is_sky = has_own_sky || (is_under_sky_ && !is_door && !fields.contains("ceiling")),
        .door = is_door ? 1U : 0U,
        .place = place.text(),
    };
    area.floor_moves = read_level(fields, place, "floorHeight", &Levels::floor, area);
    area.ceiling_moves = read_level(fields, place, "ceilingHeight", &Levels::ceiling, area);
    read_level(fields, place, "light", &Levels::light, area);
    const AreaId id = builder_.add_area(std::move(area));
    if (!fields.contains("ceilingHeight")) without_height_.push_back(id);
    return id;
}

AreaId AreaReader::copy(AreaId area) {
    const AreaId id = builder_.add_area(builder_.areas()[area]);
    if (area == 0 || std::ranges::binary_search(without_height_, area))
        without_height_.push_back(id);
    return id;
}

bool AreaReader::read_level(const Json& fields, const Place& place, const char* name,
                            double Levels::* level, Area& area) {
    if (!fields.contains(name)) return false;
    const Range& range = *field_type({"map", "areas", name}).range();
    if (const auto number = constant_of(fields[name], range)) {
        area.levels.*level = *number;
        return false;
    }
    if (area.slot < 0) {
        area.slot = static_cast<int>(moving_.still.levels.size());
        moving_.still.levels.emplace_back();
    }
    moving_.values.push_back({place.member(name).text(), range, fields[name],
                              [slot = area.slot, level](Shot& shot) -> double& {
                                  return shot.world.levels[slot].*level;
                              }});
    return true;
}

void AreaReader::finish(double wall_height) {
    for (const AreaId id : without_height_) builder_.areas()[id].levels.ceiling = wall_height;
    Faults faults;
    for (const Area& area : builder_.areas()) {
        if (area.slot >= 0) moving_.still.levels[area.slot] = area.levels;
        if (area.floor_moves || area.ceiling_moves || area.levels.ceiling >= area.levels.floor)
            continue;
        faults.add(area.place, fmt::format("its ceiling at {} is under its floor at {}; raise "
                                           "ceilingHeight, or lower floorHeight",
                                           area.levels.ceiling, area.levels.floor));
    }
    faults.throw_if_any();
}

}  // namespace rayreel
