#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "motion/course.hpp"
#include "world/walker.hpp"

namespace rayreel {

/// Each is -1, 0 or 1, so opposite keys cancel.
struct HeldKeys {
    int forward = 0;
    int rightward = 0;
    int turn = 0;

    /// From any of W, S, A, D, Q and E, in either case. Throws an InputError for other letters.
    static HeldKeys parse(std::string_view letters);
};

struct KeyScript {
    struct Press {
        HeldKeys keys;
        double seconds = 0;
    };

    std::vector<Press> presses;
    double move_speed = 0;
    double turn_speed = 0;
    double radius = 0;
    /// The camera and the world at a time in seconds.
    std::function<Walker(double)> walker_at;
};

/// Plays `script` from `start`, sliding along the walls of `map` unless that is null. Throws an
/// InputError if the script leads past the limit of coordinates.
Course play(const KeyScript& script, Pose start, const Map* map);

}  // namespace rayreel
