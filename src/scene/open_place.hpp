#pragma once

#include <optional>
#include <vector>

#include "world/map.hpp"

namespace rayreel {

struct OpenPlace {
    Vec2 position;
    /// About how far the nearest wall is.
    double clearance = 0;
};

/// The place farthest from the walls and the map's edge that has room to stand, and of several the
/// one nearest to the middle. `shunned` is empty, or marks the grid's cells that count as walls.
std::optional<OpenPlace> most_open_place(const Map& map, const std::vector<bool>& shunned);

}  // namespace rayreel
