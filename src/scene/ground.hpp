#pragma once

#include <memory>

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "world/map.hpp"

namespace rayreel {

/// `camera` is the scene's, in canonical form.
Body read_body(const Json& camera, const Map& map);

/// Makes the eye follow the floor, and times the doors. The rest of `motion` is complete.
void put_on_ground(const std::shared_ptr<const Map>& map, Motion& motion);

}  // namespace rayreel
