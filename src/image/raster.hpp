#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "base/rgb.hpp"

namespace rayreel {

/// Rows of colours, a word each. A black one stands before each row, at index -1.
class Raster {
public:
    /// After each row there is room for this many more, so that loops can run in whole vectors.
    static constexpr int kSpare = 64;

    /// Keeps the memory, and leaves the colours unspecified.
    void reshape(int width, int height) {
        width_ = width;
        height_ = height;
        // An odd number of lines, or a column would fall into few of the cache's sets.
        row_lines_ = (width + kSpare + kLine) / kLine | 1;
        lines_.resize(1 + row_lines_ * height);
        for (int y = 0; y < height; ++y) row(y)[-1] = {};
    }

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t stride() const { return kLine * row_lines_; }
    Rgb* row(int y) { return reinterpret_cast<Rgb*>(&lines_[1 + row_lines_ * y]); }
    const Rgb* row(int y) const {
        return reinterpret_cast<const Rgb*>(&lines_[1 + row_lines_ * y]);
    }
    void clear_row(int y) { std::fill_n(row(y), width_, Rgb()); }

private:
    static constexpr int kLine = 16;
    /// Of the cache. Each row starts one.
    struct alignas(kLine * sizeof(Rgb)) Line {
        std::array<Rgb, kLine> colours;
    };

    int width_ = 0;
    int height_ = 0;
    std::size_t row_lines_ = 0;
    std::vector<Line> lines_;
};

}  // namespace rayreel
