#pragma once

#include "base/geometry.hpp"
#include "image/image.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// The part of the map view that is the same in every frame: the walls and the camera's trail.
struct MapBackdrop {
    MapBackdrop() = default;
    explicit MapBackdrop(const Stage& stage);

    Vec2 pixel_at(Vec2 point) const { return origin + point * scale; }

    /// `colour` where the picture is RGB, and else its gray.
    Rgb accent(Rgb colour) const {
        return image.format.channels == 1 ? Rgb::gray(colour[1]) : colour;
    }

    Image image;
    /// The pixel of the map's (0, 0), and the pixels in a unit.
    Vec2 origin;
    double scale = 1;
    /// The width of a thin line in pixels, which grows with the picture.
    double stroke = 1;
};

}  // namespace rayreel
