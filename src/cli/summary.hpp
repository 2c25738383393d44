#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "batch/sequence.hpp"

namespace rayreel {

Json tally_json(const RenderTally& tally, double seconds);

/// "wrote 628 frames (4.5 MB) to ... in 0.03 s", and what was skipped and removed.
std::string tally_text(const RenderTally& tally, std::string_view destination, double seconds);

}  // namespace rayreel
