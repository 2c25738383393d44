#pragma once

#include <vector>

#include "motion/motion.hpp"

namespace rayreel {

/// When each door is open, worked out once from the camera's place in every frame.
class DoorTimes {
public:
    DoorTimes(const Map& map, const Motion& motion);

    /// As WorldState::doors.
    std::vector<OpenDoor> at(int frame) const;

private:
    /// The frames from just before the camera enters a door to just after it leaves.
    struct Visit {
        int first = 0;
        int last = 0;
        std::uint32_t door = 0;
    };

    void add_doors_at(int frame, std::vector<OpenDoor>& doors) const;

    double fps_;
    /// In frames, or 0 if the scene is no loop.
    int lap_ = 0;
    /// By rising `last`.
    std::vector<Visit> visits_;
};

}  // namespace rayreel
