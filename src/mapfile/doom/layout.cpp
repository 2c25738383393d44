#include "mapfile/doom/layout.hpp"

#include <algorithm>
#include <set>

#include "mapfile/doom/specials.hpp"

namespace rayreel::doom {
namespace {

class LevelLayout {
public:
    using Kind = Surfaces::Kind;
    using Peg = Facing::Peg;

    LevelLayout(const Level& level, Surfaces& surfaces, MapBuilder& builder)
        : level_(level),
          surfaces_(surfaces),
          builder_(builder),
          first_area_(builder.areas().size()) {}

    void build() {
        const std::vector<std::optional<int>> doors = door_heights(level_);
        const std::vector<bool> lifts = find_lifts(level_);
        for (int i = 0; i < std::ssize(doors); ++i) add_sector(i, doors[i], lifts[i]);
        // It comes last, since of two areas at one place the map takes the first.
        solid_ = builder_.add_area({.is_solid = true});
        builder_.set_outer_area(solid_);
        for (const Line& line : level_.lines) {
            if (line.segment.start != line.segment.end) add_line(line);
        }
        if (!has_walls_) throw InputError("the level has no walls");
        faults_.throw_if_any();
    }

private:
    SurfaceId surface(Kind kind, const std::string& name, std::string_view user, int number) {
        if (surfaces_.has(kind, name)) return surfaces_.id_of(kind, name);
        if (missed_.insert(name).second)
            faults_.add(fmt::format("{} {}", user, number),
                        missing(kind == Kind::kFlat ? "flat" : "texture", name).what());
        return kNoWall;
    }

    void add_sector(int number, std::optional<int> door, bool is_lift) {
        const Sector& sector = level_.sectors[number];
        const bool is_hidden = sector.is_shut() && !door && !sector.has_sky();
        const auto flat = [&](const std::string& name) {
            if (name == kSkyFlat || (is_hidden && !surfaces_.has(Kind::kFlat, name)))
                return kNoWall;
            return surface(Kind::kFlat, name, "sector", number);
        };
        const int light = std::clamp(sector.light, 0, 255) / 16;
        const int ceiling = door.value_or(sector.ceiling);
        builder_.add_area(
            {.levels = {1.0 * std::min(sector.floor, ceiling), 1.0 * ceiling, light / 16.0},
             .floor = flat(sector.floor_flat),
             .ceiling = flat(sector.ceiling_flat),
             .is_sky = sector.has_sky(),
             .has_sky_floor = sector.has_sky_floor(),
             .door = door ? 1U : 0U,
             .is_lift = is_lift,
             .place = fmt::format("sector {}", number)});
    }

    AreaId area_of(const Sidedef& side) const { return first_area_ + side.sector; }

    void add_line(const Line& line) {
        const auto& [start, end] = line.segment;
        // With y up, the front lies on what the map calls the left.
        if (!line.is_two_sided()) {
            if (line.front) add_wall(line, {start, end}, *line.front);
            if (line.back) add_wall(line, {end, start}, *line.back);
            return;
        }
        if (line.has(Line::kImpassable)) builder_.add_barrier(line.segment);
        add_sky_wall(line.segment, *line.front, *line.back);
        add_sky_wall({end, start}, *line.back, *line.front);
        // Levels rely on such a line not showing, to hide a sector inside another.
        if (line.front->sector == line.back->sector && is_blank(line.front->middle) &&
            is_blank(line.back->middle))
            return;
        builder_.add_boundary({line.segment, area_of(*line.front), area_of(*line.back),
                               builder_.add_side(opening(line, *line.front, *line.back)),
                               builder_.add_side(opening(line, *line.back, *line.front))});
    }

    /// Doom sees nothing beyond a sky that comes down to the near floor. Levels make horizons so.
    void add_sky_wall(const Segment& segment, const Sidedef& side, const Sidedef& other) {
        const Sector& near = level_.sectors[side.sector];
        const Sector& far = level_.sectors[other.sector];
        if (near.has_sky() && far.has_sky() && !near.is_shut() && far.ceiling <= near.floor)
            builder_.add_boundary({segment, area_of(side), solid_, builder_.add_side({})});
    }

    bool is_blank(std::string_view name) const {
        return name.empty() || name[0] == '-' || surfaces_.is_dummy(name);
    }

    /// The texture's top row lies at `height`, or its bottom row if it `stands`.
    Facing facing(Kind kind, const Sidedef& side, const std::string& name, Peg peg, double height,
                  bool stands) {
        if (is_blank(name)) return {};
        const SurfaceId id = surface(kind, name, "sidedef", side.number);
        return {id, peg, height + side.offset.y + (stands ? builder_.surfaces()[id].size.y : 0)};
    }

    void add_wall(const Line& line, const Segment& segment, const Sidedef& side) {
        const Levels levels = builder_.areas()[area_of(side)].levels;
        Side wall{.shift = side.offset.x};
        if (levels.ceiling > levels.floor) {
            wall.lower =
                line.has(Line::kLowerUnpegged)
                    ? facing(Kind::kWall, side, side.middle, Peg::kFixed, levels.floor, true)
                    : facing(Kind::kWall, side, side.middle, Peg::kFrontCeiling, 0, false);
        }
        has_walls_ = true;
        builder_.add_boundary({segment, area_of(side), solid_, builder_.add_side(wall)});
    }

    Side opening(const Line& line, const Sidedef& side, const Sidedef& other) {
        const Sector& near = level_.sectors[side.sector];
        const Sector& far = level_.sectors[other.sector];
        const bool is_open_air = near.has_sky() && far.has_sky();
        const bool is_lower_unpegged = line.has(Line::kLowerUnpegged);
        Side faces{.shift = side.offset.x};
        if (far.ceiling < builder_.areas()[area_of(side)].levels.ceiling && !is_open_air) {
            const bool hangs = line.has(Line::kUpperUnpegged);
            faces.upper = facing(Kind::kWall, side, side.upper,
                                 hangs ? Peg::kFrontCeiling : Peg::kBackCeiling, 0, !hangs);
        }
        if (far.floor > near.floor) {
            const Peg peg = is_open_air ? Peg::kBackCeiling : Peg::kFrontCeiling;
            faces.lower = is_lower_unpegged ? facing(Kind::kWall, side, side.lower, peg, 0, false)
                                            : facing(Kind::kWall, side, side.lower, Peg::kFixed,
                                                     far.floor, false);
        }
        // Boom keeps the name of a table of translucency there.
        constexpr int kTranslucent = 260;
        if (line.special == kTranslucent && !surfaces_.has(Kind::kGrate, side.middle)) return faces;
        const Peg lintel = far.ceiling < near.ceiling ? Peg::kBackCeiling : Peg::kFrontCeiling;
        faces.middle = is_lower_unpegged
                           ? facing(Kind::kGrate, side, side.middle, Peg::kFixed,
                                    std::max(near.floor, far.floor), true)
                           : facing(Kind::kGrate, side, side.middle, lintel, 0, false);
        return faces;
    }

    const Level& level_;
    Surfaces& surfaces_;
    MapBuilder& builder_;
    AreaId first_area_;
    AreaId solid_ = 0;
    bool has_walls_ = false;
    Faults faults_;
    std::set<std::string> missed_;
};

}  // namespace

void lay_out(const Level& level, Surfaces& surfaces, MapBuilder& builder) {
    LevelLayout(level, surfaces, builder).build();
}

}  // namespace rayreel::doom
