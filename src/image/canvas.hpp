#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "image/image.hpp"

namespace rayreel {

struct Paint {
    Rgb colour;
    double opacity = 1;
};

/// Draws smooth shapes into one box of an Image. Points are in pixels from the box's corner, and
/// nothing shows outside it. Holds scratch memory.
class Canvas {
public:
    /// `image` must outlive the drawing.
    void open(Image& image, Box box);

    Bounds bounds() const { return {{0, 0}, {1.0 * box_.width, 1.0 * box_.height}}; }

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

    Image* image_ = nullptr;
    Box box_;
    std::vector<std::vector<Step>> steps_in_row_;
};

}  // namespace rayreel
