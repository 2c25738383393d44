#pragma once

#include <string_view>

#include "motion/course.hpp"

namespace rayreel {

/// What a CSV of camera poses says.
struct PoseLog {
    /// Without a column of angles, it faces where it goes. Its digest is not set.
    Course course;
    bool has_angles = false;
    /// Each is empty if the log has no such column.
    Keyframes z;
    Keyframes fov;
};

/// Throws an InputError that names the line and the column.
PoseLog read_pose_log(std::string_view text, double fps);

}  // namespace rayreel
