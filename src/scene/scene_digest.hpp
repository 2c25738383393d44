#pragma once

#include <cstdint>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// For Scene::footing_digest, from a scene's `camera` in canonical form.
std::uint64_t footing_digest(const Json& camera);

/// Stands for all that any frame of the scene depends on, without working out the frames.
std::uint64_t scene_digest(const Scene& scene);

/// The same for a file that is made of just `frames`.
std::uint64_t scene_digest(const Scene& scene, const FrameSet& frames);

}  // namespace rayreel
