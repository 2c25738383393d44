#pragma once

#include "scene/frame_set.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// Works out the Shot of each of `frames`. Throws an InputError that names the first frame at
/// which each value leaves its range, or the camera is in a wall or goes through one.
void validate_frames(const Scene& scene, const FrameSet& frames);

}  // namespace rayreel
