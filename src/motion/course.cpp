#include "motion/course.hpp"

#include <algorithm>

#include "base/geometry.hpp"

namespace rayreel {

double Course::laps_at(double time) const {
    return is_closed ? std::floor(time / seconds()) : 0;
}

double Course::time_in_lap(double time) const {
    return std::max(time - laps_at(time) * seconds(), 0.0);
}

Pose Course::at(double time) const {
    return {position_at(time), value_at(angles, time_in_lap(time)) +
                                   laps_at(time) * (angles.back().value - angles.front().value)};
}

Vec2 Course::position_at(double time) const {
    time = time_in_lap(time);
    const auto next = std::ranges::upper_bound(waypoints, time, {}, &Waypoint::seconds);
    const Waypoint& last = *(next - 1);
    if (next == waypoints.end()) return last.position;
    const double share = (time - last.seconds) / (next->seconds - last.seconds);
    return Segment{last.position, next->position}.at(share);
}

std::vector<Vec2> Course::way_between(double from, double to) const {
    std::vector<Vec2> points{position_at(from)};
    const auto add = [&](Vec2 point) {
        if (length(point - points.back()) > 1e-9) points.push_back(point);
    };
    const auto add_between = [&](double start, double end) {
        for (auto next = std::ranges::upper_bound(waypoints, start, {}, &Waypoint::seconds);
             next != waypoints.end() && next->seconds < end; ++next) {
            add(next->position);
        }
    };
    const double start = time_in_lap(from);
    const double end = start + std::min(to - from, seconds());
    add_between(start, end);
    if (is_closed) add_between(0, end - seconds());
    add(position_at(from + end - start));
    return points;
}

}  // namespace rayreel
