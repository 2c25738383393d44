#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// A path's point or a keyframe, under its number in the scene's list.
struct NumberedPoint {
    std::string name;
    Waypoint at;
    /// Whether moving it may mend a collision.
    bool is_suspect = false;
};

/// An unbroken run of frames in which the camera is, or goes, where it cannot.
struct CollisionRun {
    int first_frame = 0;
    int last_frame = 0;
    std::vector<Vec2> places;
    /// As "between points 1 and 2", or empty if the scene has no points.
    std::string blame;
};

/// What a preview marks on the plan. Each list is in order of time.
struct Findings {
    std::vector<NumberedPoint> points;
    std::vector<CollisionRun> collisions;
};

/// `camera` is the scene's, in canonical form. The values of every frame are in range.
Findings findings_of(const Scene& scene, const Json& camera);

/// When and where, in one line.
std::string collision_text(const CollisionRun& run, double fps);

}  // namespace rayreel
