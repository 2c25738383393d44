#pragma once

#include <vector>

#include "motion/course.hpp"
#include "world/walker.hpp"

namespace rayreel {

struct PathShape {
    std::vector<Vec2> points;
    bool is_smooth = true;
    bool is_closed = false;
    bool is_routed = false;
    /// How far a route keeps from walls, if the scene says.
    std::optional<double> radius;
};

/// The line that a `camera.path` follows.
class CameraPath {
public:
    /// Throws an InputError if the points are all one, or a route cannot reach one.
    CameraPath(PathShape shape, const Map& map, const Walker& walker);

    double length() const { return distances_.back(); }

    /// Follows the line once in `seconds` at constant speed, facing where it goes.
    Course course(double seconds) const;

private:
    Keyframes headings(double seconds) const;

    std::vector<Vec2> line_;
    std::vector<double> distances_;
    bool is_closed_;
};

}  // namespace rayreel
