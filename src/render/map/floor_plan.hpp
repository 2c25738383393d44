#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "image/raster.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// The part of the map view that is the same in every frame: floors, steps, walls and the
/// camera's trail.
struct FloorPlan {
    static constexpr Rgb kBeyond = Rgb::gray(14);
    static constexpr Rgb kFloor = Rgb::gray(34);
    static constexpr Rgb kDoor{245, 150, 60};

    struct DoorPixel {
        int x = 0;
        int y = 0;
        std::uint32_t door = 0;
        /// How much of the pixel the door covers.
        double share = 0;
    };

    FloorPlan() = default;
    /// Shows at least `part` of the map, or by default all of it and of the trail.
    explicit FloorPlan(const Stage& stage, const std::optional<Bounds>& part = {});

    Vec2 step_along(Vec2 way) const { return Vec2{way.x, y_is_up ? -way.y : way.y} * scale; }
    Vec2 pixel_at(Vec2 point) const { return origin + step_along(point); }
    Vec2 point_at(Vec2 pixel) const { return step_along(pixel - origin) / (scale * scale); }

    /// `colour` where the picture is RGB, and else its gray.
    Rgb accent(Rgb colour) const { return is_gray ? Rgb::gray(colour[1]) : colour; }

    /// With every door open.
    Raster raster;
    std::vector<DoorPixel> door_pixels;
    bool is_gray = false;
    bool y_is_up = false;
    /// The pixel of the map's (0, 0), and the pixels in a unit.
    Vec2 origin;
    double scale = 1;
    /// The width of a thin line in pixels, which grows with the picture.
    double stroke = 1;
};

}  // namespace rayreel
