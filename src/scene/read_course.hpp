#pragma once

#include "base/json.hpp"
#include "base/memo.hpp"
#include "motion/camera_path.hpp"
#include "motion/motion.hpp"
#include "motion/pose_log.hpp"
#include "scene/assets.hpp"
#include "world/map.hpp"

namespace rayreel {

/// How long `camera.keys` lasts. Throws an InputError past the limit.
double script_seconds(const Json& camera);

/// Reads the camera's way, and remembers it for the next variants of the scene, since a route may
/// take long to find. Any number of threads may use one.
///
/// `camera` is the scene's, in canonical form, and `motion` has its tracks and its body. Each
/// function throws an InputError.
class CourseReader {
public:
    using SharedMap = std::shared_ptr<const Map>;

    explicit CourseReader(Assets& assets) : assets_(assets) {}

    /// How long `camera.path` takes at `speed`.
    double path_seconds(const Json& camera, const SharedMap& map, const Motion& motion,
                        double speed);
    /// Follows `camera.path` once in `seconds`.
    std::shared_ptr<const Course> path(const Json& camera, const SharedMap& map,
                                       const Motion& motion, double seconds);
    /// `motion` has its length too.
    std::shared_ptr<const Course> keys(const Json& camera, const SharedMap& map,
                                       const Motion& motion);
    std::shared_ptr<const PoseLog> poses(const Json& camera, double fps);

private:
    /// The map, and as text all else that a result follows from.
    using Key = std::pair<SharedMap, std::string>;

    std::shared_ptr<const CameraPath> line(const Json& camera, const SharedMap& map,
                                           const Motion& motion);

    Assets& assets_;
    Memo<std::pair<Path, double>, PoseLog> logs_;
    Memo<Key, CameraPath> lines_;
    Memo<Key, Course> courses_;
};

}  // namespace rayreel
