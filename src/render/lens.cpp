#include "render/lens.hpp"

#include "base/maths.hpp"

namespace rayreel {

RayFan fan_of(const Camera& camera, const Map& map, int count) {
    const Vec2 forward = maths::direction(camera.angle);
    const double reach = maths::slope(camera.fov / 2);
    // Walls and boundaries would each choose their own way round a corner that a ray meets exactly.
    const double left = map.boundaries().empty() ? 1 : 1 - 1e-7;
    return {camera.position, forward, right_of(forward) * (map.y_is_up() ? -reach : reach), count,
            left};
}

Projection projection_of(const Stage& stage, const Camera& camera) {
    const double rows = stage.viewport.height;
    const double wall = stage.map->wall_height();
    // Dividing would not always give the share back.
    const double eye = camera.z == camera.eye_height * wall ? camera.eye_height : camera.z / wall;
    return {stage.viewport.height, rows * camera.horizon, rows * camera.wall_scale * wall, eye,
            stage.blends_edges};
}

}  // namespace rayreel
