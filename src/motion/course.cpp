#include "motion/course.hpp"

#include <algorithm>

#include "base/geometry.hpp"

namespace rayreel {

Pose Course::at(double time) const {
    const double laps = is_closed ? std::floor(time / seconds()) : 0;
    time = std::max(time - laps * seconds(), 0.0);
    const double angle =
        value_at(angles, time) + laps * (angles.back().value - angles.front().value);

    const auto next = std::ranges::upper_bound(waypoints, time, {}, &Waypoint::seconds);
    const Waypoint& last = *(next - 1);
    if (next == waypoints.end()) return {last.position, angle};
    const double share = (time - last.seconds) / (next->seconds - last.seconds);
    return {Segment{last.position, next->position}.at(share), angle};
}

}  // namespace rayreel
