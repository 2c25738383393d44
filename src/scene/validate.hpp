#pragma once

#include "scene/frame_set.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// Works out the Shot of each of `frames`. Throws an InputError that names the first frame at
/// which each value leaves its range, a ceiling is under its floor, or the camera is in or goes
/// through a wall, a floor or a ceiling.
void validate_frames(const Scene& scene, const FrameSet& frames);

}  // namespace rayreel
