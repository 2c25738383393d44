#pragma once

#include <string>
#include <string_view>

#include "batch/sweep_plan.hpp"

namespace rayreel {

/// CSV (RFC 4180) with a row for each variant: its values, its folder and its brightness.
std::string sweep_table(const SweepPlan& plan);

/// Whether `text` has just the shape that `sweep_table` gives.
bool is_sweep_table(std::string_view text);

}  // namespace rayreel
