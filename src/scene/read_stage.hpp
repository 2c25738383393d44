#pragma once

#include "base/json.hpp"
#include "render/stage.hpp"
#include "scene/assets.hpp"

namespace rayreel {

/// Fills in all of `stage` but its map from a scene in canonical form. Throws an InputError.
void read_stage(const Json& scene, Assets& assets, Stage& stage);

}  // namespace rayreel
