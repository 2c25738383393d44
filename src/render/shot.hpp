#pragma once

#include <vector>

#include "base/vec2.hpp"
#include "world/area.hpp"

namespace rayreel {

/// Angles are in degrees. The other fields mean what the scene's fields of the same names do.
struct Camera {
    Vec2 position;
    double angle = 0;
    double fov = 0;
    double eye_height = 0;
    double horizon = 0;
    double wall_scale = 0;
    /// The height of the eye in map units, however the scene gives it.
    double z = 0;
};

struct Shading {
    double max_dist = 0;
    double side_shade = 0;
    double ambient = 0;
    double gain = 0;
    double min_level = 0;
    double max_level = 0;
};

struct SpritePose {
    Vec2 position;
    double size = 0;
    /// Above its floor, in map units.
    double z = 0;
};

/// All that changes from frame to frame.
struct Shot {
    Camera camera;
    Shading shading;
    std::vector<SpritePose> sprites;
    WorldState world;
    /// Where `camera.lookAt` is. The picture follows from the angle that it gives.
    Vec2 look_at;
};

}  // namespace rayreel
