#pragma once

#include <array>
#include <string_view>

#include "base/json.hpp"

namespace rayreel {

constexpr std::array<std::string_view, 3> kPresetNames{"original", "natural", "doom"};

/// The defaults that a scene's preset changes, laid out like a scene. `scene` is as it was typed,
/// and its faults are left for others to report.
Json preset_defaults(const Json& scene);

}  // namespace rayreel
