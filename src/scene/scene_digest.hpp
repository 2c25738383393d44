#pragma once

#include <cstdint>

#include "scene/scene.hpp"

namespace rayreel {

/// Stands for all that any frame of the scene depends on, without working out the frames.
std::uint64_t scene_digest(const Scene& scene);

/// The same for a file that is made of just `frames`.
std::uint64_t scene_digest(const Scene& scene, const FrameSet& frames);

}  // namespace rayreel
