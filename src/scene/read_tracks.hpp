#pragma once

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "scene/moving_parts.hpp"

namespace rayreel {

/// The frame rate and every animated field of a scene in canonical form, as a Motion with no
/// course and no length yet. Throws an InputError.
Motion read_tracks(const Json& scene, const MovingParts& moving);

}  // namespace rayreel
