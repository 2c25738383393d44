#pragma once

#include <vector>

#include "motion/course.hpp"
#include "motion/pace.hpp"
#include "world/walker.hpp"

namespace rayreel {

struct PathShape {
    std::vector<Vec2> points;
    bool is_smooth = true;
    bool is_closed = false;
    bool is_routed = false;
    /// How far a route keeps from walls, if the scene says.
    std::optional<double> radius;
    double turn_radius = 0;
    /// One for each point, with no distance yet. Empty if no point is timed.
    std::vector<PathStop> stops;
};

/// The line that a `camera.path` follows.
class CameraPath {
public:
    /// Throws an InputError if the points are all one, or a route cannot reach one.
    CameraPath(PathShape shape, const Map& map, const Walker& walker);

    double length() const { return distances_.back(); }

    /// How long it takes at `speed`, where its points do not say.
    double seconds_at(double speed) const;

    /// Follows the line once in `seconds`, facing where it goes. Throws an InputError if its
    /// points' times do not allow that.
    Course course(double seconds) const;

private:
    void set_pace(std::vector<PathStop> stops, const std::vector<Vec2>& points);
    Course steady_course(double seconds) const;
    Keyframes headings(double seconds) const;

    std::vector<Vec2> line_;
    std::vector<double> distances_;
    bool is_closed_;
    std::optional<Pace> pace_;
};

}  // namespace rayreel
