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

/// Gives the rows of a RunImage from the top, each as the one above changed where a run starts.
class RunRows {
public:
    explicit RunRows(const RunImage& image);

    /// Writes a colour for each strip.
    void paint_next(Rgb* line);

private:
    struct Start {
        int strip;
        int next_in_row;
    };

    const RunImage& image_;
    std::vector<Start> starts_;
    std::vector<int> first_in_row_;
    std::vector<Rgb> colours_;
    int row_ = 0;
};

/// Replaces each `count` neighbouring strips, 16 at most, with their mean. `spare` is scratch
/// memory.
void average_strips(RunImage& image, int count, std::vector<Run>& spare);

}  // namespace rayreel
