#pragma once

#include <string>
#include <string_view>

#include "sweep/sweep_plan.hpp"

namespace rayreel {

/// CSV (RFC 4180) with a row for each variant: its values, its folder and its brightness.
std::string sweep_table(const SweepPlan& plan, const std::vector<VariantResult>& results);

/// Whether `text` is as `sweep_table` gives it, each row agreeing with its folder's name. This is
/// how a table that has no seal, as those of 0.1.0 have none, is known.
bool is_sweep_table(std::string_view text);

}  // namespace rayreel
