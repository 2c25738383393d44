#pragma once

#include <vector>

#include "image/run_image.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Turns the spans of a stage of plain colours into runs. Holds scratch memory.
class FlatPainter {
public:
    /// Whether nothing in sight has a texture.
    static bool can_paint(const Stage& stage, const Trace& trace);

    /// Reuses the memory of `image`.
    void paint(const Stage& stage, const Trace& trace, RunImage& image);

private:
    void shade_planes(const Stage& stage, const Trace& trace, std::vector<Rgb>& backdrop);

    std::vector<Rgb> walls_;
    std::vector<Rgb> upper_edges_;
    std::vector<Rgb> lower_edges_;
    std::vector<Run> spare_runs_;
};

}  // namespace rayreel
