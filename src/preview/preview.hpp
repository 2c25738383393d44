#pragma once

#include "image/image.hpp"
#include "preview/findings.hpp"

namespace rayreel {

/// The marked plan with its collisions listed under it, beside a dozen frames.
Image preview_of(const Scene& scene, const Findings& findings);

}  // namespace rayreel
