#pragma once

#include <cstdint>
#include <vector>

#include "base/rgb.hpp"
#include "image/image.hpp"

namespace rayreel {

/// The colour of a run that shows the backdrop.
constexpr Rgb kClear = Rgb::from_bits(1U << 24);

/// One colour, from `row` down to where the next run starts.
struct Run {
    std::int32_t row = 0;
    Rgb colour;
};

/// A picture made of upright strips, each a few runs of one colour.
struct RunImage {
    ImageFormat format;
    /// In pixels. The last strip is narrower if this does not divide the width.
    int strip_width = 1;
    /// Strip after strip. A strip's rows rise strictly from 0. Any past the last strip are unused.
    std::vector<Run> runs;
    /// For each strip, the index just past its last run.
    std::vector<std::uint32_t> strip_ends;
    /// A colour for each row, which runs of kClear show. Empty if there are none.
    std::vector<Rgb> backdrop;

    Rgb shown(Rgb colour, int row) const { return colour == kClear ? backdrop[row] : colour; }
};

/// Paints `source` at the left of `image`, which is as tall and at least as wide.
void paint_runs(const RunImage& source, Image& image);

/// Replaces each `count` neighbouring strips, 16 at most, with their mean. `spare` is scratch
/// memory.
void average_strips(RunImage& image, int count, std::vector<Run>& spare);

}  // namespace rayreel
