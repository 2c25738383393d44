#pragma once

#include "mapfile/doom/level.hpp"

namespace rayreel::doom {

/// For each sector, the height to which it opens if it is a shut door.
std::vector<std::optional<int>> door_heights(const Level& level);

/// For each sector, whether a line calls it down as a lift.
std::vector<bool> find_lifts(const Level& level);

}  // namespace rayreel::doom
