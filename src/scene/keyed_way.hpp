#pragma once

#include <optional>

#include "motion/motion.hpp"
#include "world/collision.hpp"

namespace rayreel {

/// Where keyframes for x and y take the camera between frames. A step is a cut, not a move, and
/// an expression may jump anywhere, so neither crosses a wall.
class KeyedWay {
public:
    explicit KeyedWay(const Motion& motion);

    /// Where the way from the frame before first goes through a wall.
    std::optional<Vec2> crossing_before(int frame, Collider& collider) const;

private:
    double fps_;
    Keyframes x_;
    Keyframes y_;
    bool is_keyed_ = false;
};

}  // namespace rayreel
