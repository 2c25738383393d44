#pragma once

#include "base/json.hpp"
#include "base/memo.hpp"
#include "motion/camera_path.hpp"
#include "motion/course.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Reads the camera's way, and remembers it for the next variants of the scene, since a route may
/// take long to find. Any number of threads may use one.
///
/// `camera` is the scene's, in canonical form. Each function throws an InputError.
class CourseReader {
public:
    using SharedMap = std::shared_ptr<const Map>;

    double path_length(const Json& camera, const SharedMap& map);
    /// Follows `camera.path` once in `seconds`.
    std::shared_ptr<const Course> path(const Json& camera, const SharedMap& map, double seconds);
    std::shared_ptr<const Course> keys(const Json& camera, const SharedMap& map);

private:
    /// The map, and as text all else that a result follows from.
    using Key = std::pair<SharedMap, std::string>;

    std::shared_ptr<const CameraPath> line(const Json& camera, const SharedMap& map);

    Memo<Key, CameraPath> lines_;
    Memo<Key, Course> courses_;
};

}  // namespace rayreel
