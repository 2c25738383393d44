#pragma once

#include <optional>
#include <string>

#include "output/frame_pattern.hpp"
#include "render/labels.hpp"
#include "scene/scene.hpp"

namespace rayreel {

// Each lists every frame of the scene, with numbers that read back exactly.

/// `frame,t,x,y,z,angle,fov`.
std::string poses_table(const Scene& scene);

/// The cameras in nerfstudio's format.
std::string transforms_table(const Scene& scene, const FramePattern& pictures,
                             const std::optional<FramePattern>& depths);

/// From each id to its kind and name.
std::string labels_table(const Labels& labels);

}  // namespace rayreel
