#pragma once

#include <algorithm>
#include <vector>

#include "base/rgb.hpp"

namespace rayreel {

/// Rows of colours, a word each. A black one stands before each row, at index -1.
class Raster {
public:
    /// After each row there is room for this many more, so that loops can run in whole vectors.
    static constexpr int kSpare = 16;

    /// Keeps the memory, and leaves the colours unspecified.
    void reshape(int width, int height) {
        width_ = width;
        height_ = height;
        colours_.resize(stride() * height);
        for (int y = 0; y < height; ++y) row(y)[-1] = {};
    }

    int width() const { return width_; }
    int height() const { return height_; }
    Rgb* row(int y) { return &colours_[stride() * y + 1]; }
    const Rgb* row(int y) const { return &colours_[stride() * y + 1]; }
    void clear_row(int y) { std::fill_n(row(y), width_, Rgb()); }

private:
    std::size_t stride() const { return 1 + width_ + kSpare; }

    int width_ = 0;
    int height_ = 0;
    std::vector<Rgb> colours_;
};

}  // namespace rayreel
