#pragma once

#include "base/geometry.hpp"
#include "image/raster.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// The part of the map view that is the same in every frame: the walls and the camera's trail.
struct FloorPlan {
    FloorPlan() = default;
    explicit FloorPlan(const Stage& stage);

    Vec2 step_along(Vec2 way) const { return Vec2{way.x, y_is_up ? -way.y : way.y} * scale; }
    Vec2 pixel_at(Vec2 point) const { return origin + step_along(point); }

    /// `colour` where the picture is RGB, and else its gray.
    Rgb accent(Rgb colour) const { return is_gray ? Rgb::gray(colour[1]) : colour; }

    Raster raster;
    bool is_gray = false;
    bool y_is_up = false;
    /// The pixel of the map's (0, 0), and the pixels in a unit.
    Vec2 origin;
    double scale = 1;
    /// The width of a thin line in pixels, which grows with the picture.
    double stroke = 1;
};

}  // namespace rayreel
