#include "motion/path_figures.hpp"

#include <algorithm>

namespace rayreel {

std::optional<PathFigures> path_figures(const Motion& motion) {
    if (!motion.course || !motion.course->is_path) return std::nullopt;
    PathFigures figures;
    const std::vector<Waypoint>& waypoints = motion.course->waypoints;
    for (std::size_t i = 1; i < waypoints.size(); ++i) {
        const double distance = length(waypoints[i].position - waypoints[i - 1].position);
        const double seconds = waypoints[i].seconds - waypoints[i - 1].seconds;
        figures.length += distance;
        // The speed over a shorter piece is mostly rounding.
        if (seconds > 1e-9 * motion.course->seconds())
            figures.speed = std::max(figures.speed, distance / seconds);
    }
    double before = motion.shot(0).camera.angle;
    for (int frame = 1; frame < motion.frames; ++frame) {
        const double angle = motion.shot(frame).camera.angle;
        const double turn = std::abs(std::remainder(angle - before, 360)) * motion.fps;
        if (turn > figures.fastest_turn) {
            figures.fastest_turn = turn;
            figures.fastest_turn_seconds = frame / motion.fps;
        }
        before = angle;
    }
    return figures;
}

}  // namespace rayreel
