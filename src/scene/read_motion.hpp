#pragma once

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "render/viewport.hpp"
#include "scene/moving_parts.hpp"
#include "scene/read_course.hpp"

namespace rayreel {

/// Builds the tracks and settles the length of a scene in canonical form. Throws an InputError.
Motion read_motion(const Json& scene, const std::shared_ptr<const Map>& map,
                   const MovingParts& moving, const Viewport& viewport, CourseReader& courses);

}  // namespace rayreel
