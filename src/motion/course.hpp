#pragma once

#include <cstdint>
#include <vector>

#include "base/vec2.hpp"
#include "motion/keyframes.hpp"

namespace rayreel {

struct Pose {
    Vec2 position;
    double angle = 0;
};

struct Waypoint {
    double seconds = 0;
    Vec2 position;
};

/// Where a path, a key script or a log takes the camera. It is worked out once, and
/// frames only look it up.
struct Course {
    /// One or more from time 0, in rising time, with straight lines between them.
    std::vector<Waypoint> waypoints;
    Keyframes angles;
    /// Whether it goes round again after its end, rather than holding still.
    bool is_closed = false;
    /// Only the way of a path is checked against walls. A key script is stopped by them.
    bool is_path = false;
    /// Where it goes through a wall that it must not, in rising time. Only for a map without
    /// heights.
    std::vector<Waypoint> crossings;
    /// For a log of poses, the line of each waypoint. Only these places are checked against walls.
    std::vector<int> log_lines;
    /// Of the waypoints, the angles and `is_closed`.
    std::uint64_t digest = 0;

    double seconds() const { return waypoints.back().seconds; }
    Pose at(double time) const;
    Vec2 position_at(double time) const;
    /// The corners of its way between two times, of which it takes at most a lap.
    std::vector<Vec2> way_between(double from, double to) const;

private:
    double laps_at(double time) const;
    double time_in_lap(double time) const;
};

}  // namespace rayreel
