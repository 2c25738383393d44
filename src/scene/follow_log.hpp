#pragma once

#include "base/json.hpp"
#include "motion/motion.hpp"
#include "motion/pose_log.hpp"

namespace rayreel {

/// Puts the log's columns in place of what `camera` says of them. Returns the seconds that it
/// needs of the scene.
double follow_log(const std::shared_ptr<const PoseLog>& log, const Json& camera, Motion& motion);

}  // namespace rayreel
