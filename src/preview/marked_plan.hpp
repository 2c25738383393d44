#pragma once

#include "image/image.hpp"
#include "preview/findings.hpp"

namespace rayreel {

constexpr Rgb kCollisionInk(0xff, 0x40, 0x40);

/// Draws into `box` of an RGB `sheet` the plan with the camera's way, ticks in time and the
/// `findings`. The coordinates stand above it and to its left, and need 60 pixels there.
void draw_marked_plan(const Scene& scene, const Findings& findings, Image& sheet, Box box);

}  // namespace rayreel
