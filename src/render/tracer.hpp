#pragma once

#include <array>
#include <vector>

#include "render/patches.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"
#include "world/crossings.hpp"

namespace rayreel {

/// `count` rays from the left edge of the view to one step short of its right edge.
RayFan fan_of(const Camera& camera, const Map& map, int count);

Projection projection_of(const Stage& stage, const Camera& camera);

/// Turns the map into bands. Holds scratch memory.
class Tracer {
public:
    /// The result is valid until the next one, and for as long as `stage` is.
    Trace& trace(const Stage& stage, const Shot& shot, const RayFan& fan,
                 const Projection& projection);

    /// The patches of one line's steps.
    using LineSlots = std::array<Patches::Slot, 3>;

    struct Scratch {
        std::vector<LineSlots> slots;
        std::vector<Layer> lower;
        std::vector<Layer> panes;
    };

private:
    Trace trace_;
    Hits hits_;
    Crossings crossings_;
    Patches patches_;
    Scratch scratch_;
};

}  // namespace rayreel
