#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "image/raster.hpp"

namespace rayreel {

struct Paint {
    Rgb colour;
    double opacity = 1;
};

/// Draws smooth shapes into a Raster. Points are in pixels from its corner. Holds scratch memory.
class Canvas {
public:
    /// `raster` must outlive the drawing.
    void open(Raster& raster);

    Bounds bounds() const { return {{0, 0}, {1.0 * width_, 1.0 * height_}}; }

    /// With round ends, so that a line of no length is a disc.
    void line(Segment line, double width, Paint paint);

    /// The polygon lies within `bounds`, and does not cross itself.
    void fill(std::span<const Vec2> polygon, Paint paint);

private:
    /// How much more of each pixel is covered from `x` on, in 1/65536.
    struct Step {
        int x;
        int change;
    };

    void add_edge(Segment edge);
    void add_crossing(int row, double left, double right, double height);
    void blend(int x, int y, int count, Paint paint, double coverage);

    Raster* raster_ = nullptr;
    int width_ = 0;
    int height_ = 0;
    std::vector<std::vector<Step>> steps_in_row_;
};

}  // namespace rayreel
