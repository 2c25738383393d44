#pragma once

#include <string>
#include <vector>

#include "scene/scene_file.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// What a scene has for a sweep's keys when nothing varies them, be it by default.
struct OwnValues {
    /// "maxDist=9", for each key that has a value.
    std::vector<std::string> assignments;
    /// For each variant, whether it has all of those values.
    std::vector<bool> matches;
};

/// A scene that is valid only with a variant has none.
OwnValues own_values(SceneFile& file, const SweepPlan& plan);

}  // namespace rayreel
