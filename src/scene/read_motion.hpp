#pragma once

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// Builds the tracks and settles the length of a scene in canonical form. Throws an InputError.
Motion read_motion(const Json& scene, const Stage& stage);

}  // namespace rayreel
