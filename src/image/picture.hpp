#pragma once

#include <functional>

#include "image/image.hpp"
#include "image/run_image.hpp"

namespace rayreel {

/// One row of a Picture: a colour for each strip. The row above the first is black, and so is the
/// strip at index -1 of both rows. They are rows of a Raster.
struct StripRow {
    int y = 0;
    const Rgb* colours = nullptr;
    const Rgb* above = nullptr;
};

using RowVisitor = std::function<void(const StripRow&)>;

/// A picture of upright strips, whose rows are painted when they are asked for. It borrows the
/// memory of whoever made it.
struct Picture {
    ImageFormat format;
    /// In pixels. The last strip is narrower if this does not divide the width.
    int strip_width = 1;
    /// Shows each row from the top. Every call paints them anew.
    std::function<void(const RowVisitor&)> for_each_row;
    /// The same picture as runs, or null. Where they exist, they are far quicker to read.
    const RunImage* runs = nullptr;

    static Picture of(const RunImage& runs);
    static Picture of(const Image& image);

    int strip_count() const { return (format.width + strip_width - 1) / strip_width; }
    /// Reuses the memory of `image`, and returns it.
    const Image& paint(Image& image) const;
};

}  // namespace rayreel
