#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "world/hits.hpp"
#include "world/line_tree.hpp"

namespace rayreel {

/// An index into the map's areas. 0 is the default area.
using AreaId = std::uint32_t;

/// What can move in an area. Heights are in map units.
struct Levels {
    double floor = 0;
    double ceiling = 0;
    double light = 1;
};

/// A part of the map with its own floor and ceiling.
struct Area {
    /// A door's ceiling is given as it stands when open.
    Levels levels;
    /// If any of the levels moves, their index in WorldState::levels, and else -1.
    int slot = -1;
    /// The texture of a step that moves is fixed to its edge.
    bool floor_moves = false;
    bool ceiling_moves = false;
    /// kNoWall for the floor and the ceiling of the shading, and for no wall of its own.
    SurfaceId floor = kNoWall;
    SurfaceId ceiling = kNoWall;
    SurfaceId wall = kNoWall;
    /// Never true of a door.
    bool is_sky = false;
    /// Whether the sky shows in the place of its floor.
    bool has_sky_floor = false;
    /// 0 for no door. A reader gives 1, and the map numbers the doors.
    std::uint32_t door = 0;
    /// It stands still, but what walks steps up onto it from any depth.
    bool is_lift = false;
    /// Nothing enters a solid. One with no neighbours has no top.
    /// Wall cells are areas too where rays can pass over them. Their top is the highest ceiling
    /// of their `neighbours`.
    bool is_solid = false;
    std::vector<AreaId> neighbours;
    /// Where the scene defines it, for messages.
    std::string place;
    /// For labels: its symbol, if it is from the legend.
    std::string symbol;
};

/// A texture on part of a Side.
struct Facing {
    enum class Peg { kFixed, kFrontCeiling, kBackCeiling };

    /// With kNoWall nothing is drawn, and the planes behind fill the gap.
    SurfaceId surface = kNoWall;
    Peg peg = Peg::kFixed;
    /// The height of the texture's top row in map units, from the ceiling that it is pegged to.
    double top = 0;
};

/// The textures of a boundary, seen from one side, where they do not follow from its areas.
struct Side {
    /// `lower` is also the face of a solid. `middle` is of cutouts with a size, and is drawn once.
    Facing upper;
    Facing middle;
    Facing lower;
    /// How far into the textures the viewer's left end of the line lies, in map units.
    double shift = 0;
};

/// A line between two areas. `right` lies towards `right_of(line.along())`.
struct Boundary {
    Segment line;
    AreaId left = 0;
    AreaId right = 0;
    /// Indices into the map's sides, as seen from each area. 0 for none.
    std::uint32_t left_side = 0;
    std::uint32_t right_side = 0;
};

using Boundaries = LineTree<Boundary>;

struct OpenDoor {
    std::uint32_t door = 0;
    /// From 0, shut, to 1.
    double share = 0;
};

/// All of the map that moves, at one moment.
struct WorldState {
    std::vector<Levels> levels;
    std::vector<Vec2> offsets;
    /// Only those that are not shut, by rising number.
    std::vector<OpenDoor> doors;
    /// The time by which lists of pictures play.
    double seconds = 0;

    double open_share(std::uint32_t door) const {
        const auto open = std::ranges::lower_bound(doors, door, {}, &OpenDoor::door);
        return open != doors.end() && open->door == door ? open->share : 0;
    }
};

}  // namespace rayreel
