#pragma once

#include "support/plain_world.hpp"

/// Draws a plain world by brute force: it follows each pixel's ray through space.
namespace plain {

/// What a pixel may be. The bounds differ where the manual leaves a choice.
struct Bounds {
    Colour low{};
    Colour high{};
};

/// Column `x` from the top, as seen from `eye`.
std::vector<Bounds> column_of(const World& world, Point eye, int x);

/// Places a hair's breadth from the eye. Their rays pass on each side of any vertex or edge that
/// the eye's own ray touches.
std::vector<Point> eyes_around(const World& world, int x);

bool is_in_a_wall(const World& world, Point point);

/// Whether the world's eye is in the air, on all sides of any line that it is on.
bool is_eye_free(const World& world);

}  // namespace plain
