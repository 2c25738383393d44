#pragma once

#include <vector>

#include "render/backdrops.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Turns bands of plain colours into runs. Holds scratch memory.
class FlatPainter {
public:
    /// Whether nothing in sight has a texture.
    static bool can_paint(const Trace& trace);

    /// Reuses the memory of `image`.
    void paint(const Stage& stage, const Trace& trace, RunImage& image);

private:
    /// For each patch but a wall, the colour of its runs.
    std::vector<Rgb> colours_;
    Backdrops backdrops_;
    std::vector<Rgb> layer_colours_;
    std::vector<Run> spare_runs_;
};

}  // namespace rayreel
