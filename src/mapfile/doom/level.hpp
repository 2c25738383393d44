#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "mapfile/doom/wad.hpp"

namespace rayreel::doom {

constexpr std::string_view kSkyFlat = "F_SKY1";

struct Sector {
    int floor = 0;
    int ceiling = 0;
    std::string floor_flat;
    std::string ceiling_flat;
    int light = 0;
    int tag = 0;

    bool has_sky() const { return ceiling_flat == kSkyFlat; }
    bool has_sky_floor() const { return floor_flat == kSkyFlat; }
    bool is_shut() const { return ceiling <= floor; }
};

struct Sidedef {
    int number = 0;
    Vec2 offset;
    std::string upper;
    std::string lower;
    std::string middle;
    int sector = 0;
};

struct Line {
    enum Flag { kImpassable = 1, kTwoSided = 4, kUpperUnpegged = 8, kLowerUnpegged = 16 };

    Segment segment;
    int flags = 0;
    int special = 0;
    int tag = 0;
    /// On its right hand, with y up.
    std::optional<Sidedef> front;
    std::optional<Sidedef> back;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    bool is_two_sided() const { return has(kTwoSided) && front && back; }
};

struct Thing {
    Vec2 position;
    int angle = 0;
    int type = 0;
    int flags = 0;
};

/// The records of a level. Every index in them is in range.
struct Level {
    std::vector<Sector> sectors;
    std::vector<Line> lines;
    std::vector<Thing> things;
};

/// Throws an InputError that names the lump and the record.
Level read_level(const LumpList& lumps);

}  // namespace rayreel::doom
