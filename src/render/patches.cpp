#include "render/patches.hpp"

namespace rayreel {

void Patches::start(const Stage& stage, const WorldState& state, Trace& trace) {
    stage_ = &stage;
    state_ = &state;
    trace_ = &trace;
    sections_.resize(std::max(sections_.size(), stage.map->areas().size()));
    ++frame_;
    planes_.clear();
    trace.patches.assign(1, {Patch::Kind::kSky, &stage.sky.surface,
                             stage.colour_of(stage.sky.surface), Lighting::kUnshaded});
}

const Section& Patches::new_section(AreaId id) {
    const Map& map = *stage_->map;
    const Area& area = map.areas()[id];
    const Levels levels = map.levels_of(id, *state_);
    Section& section = sections_[id];
    section = {&area,
               levels.floor / map.wall_height(),
               levels.ceiling / map.wall_height(),
               map.open_levels_of(id, *state_).ceiling / map.wall_height(),
               levels.light,
               area.is_sky || area.is_solid};
    section.frame = frame_;
    section.floor_patch = area.has_sky_floor
                              ? kSky
                              : plane(Patch::Kind::kFloor, area, stage_->floor_of(area),
                                      section.floor, section.light);
    if (!section.is_unroofed) {
        section.ceiling_patch = plane(Patch::Kind::kCeiling, area, stage_->ceiling_of(area),
                                      section.ceiling, section.light);
    }
    return section;
}

std::uint32_t Patches::new_step(Slot& slot, Vec2 normal, const Section& front, const Section& back,
                                double foot, double seam) {
    const bool is_fronts =
        back.area->wall == kNoWall && (front.area->wall != kNoWall || back.area->symbol.empty());
    const Area& owner = *(is_fronts ? front : back).area;
    new_wall(slot, {normal, {}, std::max(owner.wall, kPlainWall)}, front, foot, seam);
    trace_->patches.back().area = &owner;
    return slot.patch;
}

std::uint32_t Patches::new_wall(Slot& slot, const Face& face, const Section& front, double foot,
                                double seam) {
    const Surface& surface = stage_->map->surfaces()[face.surface];
    trace_->patches.push_back({Patch::Kind::kWall,
                               &surface,
                               stage_->colour_of(surface),
                               trace_->lighting.of_wall(surface, front.light, face.normal),
                               seam,
                               face.normal,
                               face.anchor,
                               {foot, slot.top}});
    return slot.patch = trace_->patches.size() - 1;
}

std::uint32_t Patches::new_faced(Slot& slot, const SeenLine& line, const Facing& facing,
                                 const Section& front, const Section& back, double foot) {
    const double wall_height = stage_->map->wall_height();
    double top = facing.top / wall_height;
    if (facing.peg != Facing::Peg::kFixed)
        top += (facing.peg == Facing::Peg::kFrontCeiling ? front : back).ceiling;
    new_wall(slot, {line.plane.normal, line.anchor, facing.surface}, front, foot, top);
    if (Patch& wall = trace_->patches.back(); &facing == &line.side->middle) {
        wall.extent = {std::max(foot, top - wall.surface->size.y / wall_height),
                       std::min(slot.top, top)};
    }
    return slot.patch;
}

std::uint32_t Patches::roof(const Section& section, double height) {
    return plane(Patch::Kind::kFloor, *section.area,
                 stage_->map->surfaces()[std::max(section.area->wall, kPlainWall)], height, 1);
}

/// Areas that lie close often share a plane, and fewer planes make longer spans.
std::uint32_t Patches::plane(Patch::Kind kind, const Area& area, const Surface& surface,
                             double height, double light) {
    constexpr std::size_t kMostCompared = 64;
    std::vector<Patch>& patches = trace_->patches;
    const Exposure exposure = trace_->lighting.of_plane(surface, light);
    for (const std::uint32_t known :
         std::span(planes_).last(std::min(planes_.size(), kMostCompared))) {
        const Patch& other = patches[known];
        if (other.height == height && other.surface == &surface && other.kind == kind &&
            other.exposure.light == exposure.light && other.area->symbol == area.symbol)
            return known;
    }
    patches.push_back(
        {kind, &surface, stage_->colour_of(surface), exposure, height, {}, {}, {}, &area});
    return planes_.emplace_back(patches.size() - 1);
}

}  // namespace rayreel
