#pragma once

#include <string>

#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// HTML that plots brightness against the first key, with a legend if there are several lines.
std::string sweep_plot(const SweepPlan& plan, const std::vector<VariantResult>& results);

}  // namespace rayreel
