#pragma once

#include <memory>
#include <vector>

#include "motion/motion.hpp"

namespace rayreel {

/// The height of an eye that follows the floor: its height at rest in that frame, plus what is
/// left of the glides over nearby steps. Those are worked out once, from every frame.
class Eye {
public:
    Eye(std::shared_ptr<const Map> map, const Motion& motion);

    /// `shot` is complete but for this.
    double height(int frame, const Shot& shot) const;

private:
    class Planner;

    /// Times are in frames.
    struct Glide {
        /// The first frame past the step.
        int frame = 0;
        double rise = 0;
        double start = 0;
        double length = 0;
    };

    /// Over a wall, the eye keeps to the floor that it left.
    struct Takeoff {
        int frame = 0;
        AreaId area = 0;
    };

    /// `area`, unless it is solid.
    AreaId footing(AreaId area, int frame) const;
    double at_rest(AreaId area, const Shot& shot) const;
    double glided(int frame) const;

    std::shared_ptr<const Map> map_;
    Body body_;
    double fps_;
    /// In frames, or 0 if the scene is no loop.
    int lap_ = 0;
    // Each by rising frame.
    std::vector<Glide> glides_;
    std::vector<Takeoff> takeoffs_;
    std::vector<int> cuts_;
};

}  // namespace rayreel
