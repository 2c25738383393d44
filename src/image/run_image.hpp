#pragma once

#include <cstdint>
#include <vector>

#include "base/rgb.hpp"
#include "image/image.hpp"

namespace rayreel {

/// The colour of a run that shows a backdrop: in each row, the one at `start` + row.
constexpr Rgb clear_run(std::uint32_t start) {
    return Rgb::from_bits(1U << 31 | start);
}

constexpr bool is_clear(Rgb colour) {
    return colour.bits >> 31 != 0;
}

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
    /// What clear runs show. Empty if there are none.
    std::vector<Rgb> backdrops;

    static std::uint32_t backdrop_index(Rgb clear, int row) { return (clear.bits << 1 >> 1) + row; }
    Rgb shown(Rgb colour, int row) const {
        return is_clear(colour) ? backdrops[backdrop_index(colour, row)] : colour;
    }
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
