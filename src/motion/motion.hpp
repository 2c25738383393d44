#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/range.hpp"
#include "motion/course.hpp"
#include "motion/expression.hpp"
#include "motion/keyframes.hpp"
#include "render/shot.hpp"

namespace rayreel {

/// One number of a Shot that changes with time.
struct Track {
    std::string field;
    Range range;
    std::variant<Keyframes, Expression> source;
    std::function<double&(Shot&)> target;
};

/// How a scene changes from frame to frame.
struct Motion {
    double fps = 1;
    int frames = 1;
    /// The values that never change. Tracks overwrite the others.
    Shot still;
    std::vector<Track> tracks;
    /// Gives the camera's position, from a path or a key script.
    std::shared_ptr<const Course> course;
    bool course_turns_camera = true;
    std::optional<Vec2> look_at;
    /// Width / height, if the wall scale follows the field of view to keep cells square.
    std::optional<double> square_aspect;
    /// Whether any list of pictures plays, so that a Shot needs the time.
    bool plays_pictures = false;
    /// Set unless the scene gives the eye's height outright.
    std::optional<double> wall_height;
};

/// Gives the Shot of any frame, in any order, with its values not yet checked against their
/// ranges. It costs nothing to make, serves any number of threads, and must not outlive its Motion.
class Animator {
public:
    explicit Animator(const Motion& motion) : motion_(motion) {}

    Shot shot(int frame) const;

private:
    const Motion& motion_;
};

/// Where the camera goes in the whole scene: its course, or else its place in many of the frames.
std::vector<Vec2> places_visited(const Motion& motion);

}  // namespace rayreel
