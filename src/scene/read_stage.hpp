#pragma once

#include "base/json.hpp"
#include "render/stage.hpp"
#include "scene/assets.hpp"

namespace rayreel {

// Both take a scene in canonical form.

Viewport read_viewport(const Json& scene);
/// Throws an InputError.
Stage read_stage(const Json& scene, Assets& assets, std::shared_ptr<const Map> map, Trail trail);

}  // namespace rayreel
