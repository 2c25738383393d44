#pragma once

#include "base/json.hpp"
#include "motion/camera_path.hpp"
#include "motion/course.hpp"
#include "world/map.hpp"

namespace rayreel {

// Both take a scene's `camera` in canonical form, and throw an InputError.

CameraPath read_path(const Json& camera, const Map& map);
Course read_keys(const Json& camera, const Map& map);

}  // namespace rayreel
