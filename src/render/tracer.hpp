#pragma once

#include <array>
#include <vector>

#include "render/patches.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"
#include "world/crossings.hpp"

namespace rayreel {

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
