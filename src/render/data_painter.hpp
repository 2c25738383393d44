#pragma once

#include <vector>

#include "render/backdrops.hpp"
#include "render/cutouts.hpp"
#include "render/data_pass.hpp"

namespace rayreel {

/// Turns bands into runs of depths or of labels. A "colour" is a 16-bit value as PNG stores it.
/// Holds scratch memory.
class DataPainter {
public:
    /// Reuses the memory of `image`.
    void paint(const DataPass& pass, const Trace& trace, RunImage& image);

    /// The value of a cutout in each of its strips, valid until the next call.
    const Rgb* values_of(const DataPass& pass, const Cutouts& cutouts, const Cutout& cutout);

private:
    /// For each patch but a wall in a depth picture, the colour of its runs.
    std::vector<Rgb> colours_;
    std::vector<Rgb> layer_values_;
    Backdrops backdrops_;
};

/// Puts `values` into `line` where `cutouts` are at least half opaque.
void stamp_over(const Rgb* cutouts, const Rgb* values, int count, Rgb* line);

}  // namespace rayreel
