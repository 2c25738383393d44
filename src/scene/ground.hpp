#pragma once

#include <memory>

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Makes the eye follow the floor, and times the doors. The rest of `motion` is complete, and
/// `camera` is the scene's, in canonical form.
void put_on_ground(const Json& camera, const std::shared_ptr<const Map>& map, Motion& motion);

}  // namespace rayreel
