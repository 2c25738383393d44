#pragma once

#include "motion/motion.hpp"

namespace rayreel {

struct PathFigures {
    double length = 0;
    /// At its fastest, in units a second.
    double speed = 0;
    /// Of the camera from one frame to the next, whatever turns it, in degrees a second.
    double fastest_turn = 0;
    double fastest_turn_seconds = 0;
};

/// Nothing if the camera has no path.
std::optional<PathFigures> path_figures(const Motion& motion);

}  // namespace rayreel
