#pragma once

#include "base/json.hpp"
#include "render/stage.hpp"
#include "scene/assets.hpp"
#include "scene/moving_parts.hpp"

namespace rayreel {

/// From a scene's `output`, in canonical form.
Viewport read_viewport(const Json& output);
/// All but the trail, from a scene in canonical form. Adds to `moving`. Throws an InputError.
Stage read_stage(const Json& scene, Assets& assets, std::shared_ptr<const Map> map,
                 MovingParts& moving);

}  // namespace rayreel
