#pragma once

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "scene/moving_parts.hpp"
#include "scene/read_course.hpp"

namespace rayreel {

/// All that changes with time in a scene in canonical form. Throws an InputError.
Motion read_motion(const Json& scene, const std::shared_ptr<const Map>& map,
                   const MovingParts& moving, CourseReader& courses);

}  // namespace rayreel
