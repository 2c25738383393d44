#pragma once

#include <functional>

#include "motion/motion.hpp"

namespace rayreel {

/// The camera's move from one frame to the next.
struct Stride {
    /// Where it ends. A loop's last stride ends at the number of frames.
    int frame = 0;
    Segment way;
    /// A cut is a jump, and passes nothing on its way. The first frame is reached by one.
    bool is_cut = false;
};

/// The camera's moves from frame to frame. Cuts and loops are told from these alone, so they do not
/// depend on how the scene gives them. It must not outlive its Motion.
class Strides {
public:
    explicit Strides(const Motion& motion);

    Vec2 place_in(int frame) const;
    /// Whether the first frame is one more ordinary stride from the last.
    bool loops() const;
    /// In order. Leaves out those that end past the limit of coordinates.
    void for_each(const std::function<void(const Stride&)>& visit) const;

private:
    const Motion& motion_;
    const Track* x_;
    const Track* y_;
};

}  // namespace rayreel
