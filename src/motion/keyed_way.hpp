#pragma once

#include <vector>

#include "motion/motion.hpp"

namespace rayreel {

/// Where keyframes for x and y take the camera between frames. A step is a cut, not a move, and
/// an expression may jump anywhere, so neither crosses a wall.
class KeyedWay {
public:
    explicit KeyedWay(const Motion& motion);

    /// The corners of each unbroken move on the way from the frame before.
    std::vector<std::vector<Vec2>> moves_before(int frame) const;

private:
    double fps_;
    Keyframes x_;
    Keyframes y_;
};

}  // namespace rayreel
