#pragma once

#include <cstdint>
#include <vector>

#include "image/raster.hpp"

namespace rayreel {

/// Where the rows of the picture fall among a column's texels.
struct TexelColumn {
    /// The place of row 0, the texels in a row, and 256 times the rows in a texel.
    float start = 0;
    float step = 0;
    float sharpness = 0;
    /// The places that may be sampled.
    float first = 0;
    float last = 0;
    /// The index of place 0 among all texels.
    std::int32_t offset = 0;
};

/// A line of columns of texels, read row by row. It samples a square tile at a time: going down a
/// column, one load holds the texels of many pixels, where going along a row each needs its own.
class TexelTiles {
public:
    static constexpr int kSide = 16;
    /// Every list of texels must have room for this many more.
    static constexpr int kSpare = 2 * kSide;

    /// Each of the `places` shows the first texel.
    void clear(int places);

    /// From `row` down, `place` shows `column`. Returns its colour
    /// in that row.
    Rgb put(const Rgb* texels, int place, const TexelColumn& column, int row);
    /// Only for a place that has not been sampled since `clear`.
    void put(int place, const TexelColumn& column) { columns_[place] = column; }

    /// Writes the pixels of one row to `line`, from place `first` to just before `end`, and up to
    /// `kSide` more.
    void sample(const Rgb* texels, int row, int first, int end, Rgb* line);

    /// What the vector code works on.
    struct State {
        const TexelColumn* columns;
        int* tops;
        Raster& tiles;
    };

private:
    std::vector<TexelColumn> columns_;
    /// For each tile, the row of the picture that it starts in, or -1.
    std::vector<int> tops_;
    Raster tiles_;
};

}  // namespace rayreel
