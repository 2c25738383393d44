#pragma once

#include <string>
#include <string_view>

#include "scene/frame_set.hpp"
#include "sweep/own_values.hpp"
#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// The variants side by side under one slider for `frames`, and their brightness as a plot.
std::string sweep_page(const SweepPlan& plan, const std::vector<VariantResult>& results,
                       std::string_view scene, const FrameSet& frames, const OwnValues& own);

}  // namespace rayreel
