#pragma once

#include <string>
#include <vector>

#include "batch/frame_pattern.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene.hpp"

namespace rayreel {

using Command = std::vector<std::string>;

/// The command that makes an mp4, beside them, of consecutive `frames` on disk.
Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames);

}  // namespace rayreel
