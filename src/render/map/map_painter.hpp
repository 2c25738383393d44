#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "image/canvas.hpp"
#include "render/map/map_backdrop.hpp"
#include "render/stage.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// Draws the top-down view. It keeps the backdrop for as long as the stage stays the same.
class MapPainter {
public:
    /// Paints the stage's map box of `image`.
    void paint(const Stage& stage, const Shot& shot, Image& image);

private:
    void paint_fan();
    void paint_camera();
    /// The pixel at which a ray meets its wall, or leaves the view.
    Vec2 end_of_ray(int ray) const;

    std::optional<std::uint64_t> backdrop_stage_;
    MapBackdrop backdrop_;
    Canvas canvas_;
    RayFan fan_;
    Hits hits_;
    std::vector<Vec2> outline_;
};

}  // namespace rayreel
