#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "image/canvas.hpp"
#include "render/map/floor_plan.hpp"
#include "render/tracer.hpp"

namespace rayreel {

/// Draws the top-down view. It keeps the plan for as long as the stage stays the same.
class MapPainter {
public:
    void paint(const Stage& stage, const Shot& shot);
    /// Puts what was painted last into its place in row `y` of the frame.
    void lay_over(int y, Rgb* pixels) const;

private:
    void find_walls(const Stage& stage, const Shot& shot);
    void paint_doors(const WorldState& world);
    void paint_fan();
    void paint_camera();
    /// The pixel at which a ray meets its wall, or leaves the view.
    Vec2 end_of_ray(int ray) const;

    std::optional<std::uint64_t> plan_stage_;
    FloorPlan plan_;
    Box box_;
    Raster raster_;
    Canvas canvas_;
    RayFan fan_;
    Tracer tracer_;
    /// For each ray, the wall that it meets at the height of the eye. Patch 0 if there is none.
    std::vector<Band> walls_;
    std::vector<Vec2> outline_;
};

}  // namespace rayreel
