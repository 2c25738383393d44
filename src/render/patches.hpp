#pragma once

#include <cstdint>
#include <vector>

#include "render/trace.hpp"
#include "world/crossings.hpp"

namespace rayreel {

/// An area as it stands in one frame. Heights are in walls' heights.
struct Section {
    const Area* area = nullptr;
    double floor = 0;
    double ceiling = 0;
    /// The ceiling with a door wide open.
    double lintel = 0;
    double light = 1;
    /// Whether a ray can rise out of it: under a sky, or on top of a wall.
    bool is_unroofed = false;
    std::uint32_t floor_patch = 0;
    std::uint32_t ceiling_patch = 0;
    std::uint64_t frame = 0;
};

/// Makes the patches of a Trace as rays come upon them. Holds scratch memory.
class Patches {
public:
    static constexpr std::uint32_t kSky = 0;

    /// The arguments must outlive the frame.
    void start(const Stage& stage, const WorldState& state, Trace& trace);

    const Section& section(AreaId area) {
        return sections_[area].frame == frame_ ? sections_[area] : new_section(area);
    }

    /// A wall's patch, kept for as long as the next rays ask for the same.
    struct Slot {
        const Section* front = nullptr;
        double top = 0;
        std::uint32_t patch = 0;
    };

    /// A wall cell's face or a linedef, which fills the height of `front`.
    std::uint32_t wall(Slot& slot, const Face& face, const Section& front) {
        return holds(slot, front, front.ceiling) ? slot.patch
                                                 : new_wall(slot, face, front, front.floor, 0);
    }
    /// The step up to the floor of `back`, which reaches `top`.
    std::uint32_t lower_step(Slot& slot, Vec2 normal, const Section& front, const Section& back,
                             double top) {
        if (holds(slot, front, top)) return slot.patch;
        return new_step(slot, normal, front, back, front.floor,
                        back.area->floor_moves ? back.floor : 0);
    }
    /// The step from `top` down to the ceiling of `back`.
    std::uint32_t upper_step(Slot& slot, Vec2 normal, const Section& front, const Section& back,
                             double top) {
        if (holds(slot, front, top)) return slot.patch;
        const bool moves = back.area->ceiling_moves || back.area->door != 0;
        return new_step(slot, normal, front, back, back.ceiling, moves ? back.ceiling : 0);
    }
    /// The part of a side that `facing` covers, between two heights.
    std::uint32_t faced(Slot& slot, const SeenLine& line, const Facing& facing,
                        const Section& front, const Section& back, Interval extent) {
        return holds(slot, front, extent.to)
                   ? slot.patch
                   : new_faced(slot, line, facing, front, back, extent.from);
    }
    std::uint32_t roof(const Section& section, double height);

private:
    static bool holds(Slot& slot, const Section& front, double top) {
        if (slot.front == &front && slot.top == top) return true;
        slot = {&front, top};
        return false;
    }

    std::uint32_t new_step(Slot& slot, Vec2 normal, const Section& front, const Section& back,
                           double foot, double seam);
    const Section& new_section(AreaId id);
    std::uint32_t new_wall(Slot& slot, const Face& face, const Section& front, double foot,
                           double seam);
    std::uint32_t new_faced(Slot& slot, const SeenLine& line, const Facing& facing,
                            const Section& front, const Section& back, double foot);
    std::uint32_t plane(Patch::Kind kind, const Area& area, const Surface& surface, double height,
                        double light);

    const Stage* stage_ = nullptr;
    const WorldState* state_ = nullptr;
    Trace* trace_ = nullptr;
    /// By area. Those of other frames are stale.
    std::vector<Section> sections_;
    std::uint64_t frame_ = 0;
    std::vector<std::uint32_t> planes_;
};

}  // namespace rayreel
