#pragma once

#include <cstdint>
#include <vector>

#include "world/collision.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Finds shortest ways from cell to cell by A*, on the grid and one cell around it. A step goes to
/// any of eight neighbours, but cuts no corner and passes no linedef.
class GridSearch {
public:
    explicit GridSearch(const Map& map);

    /// The centres of the cells on the way, from the cell nearest to `from` to the one nearest to
    /// `to`. Empty if there is no way.
    std::vector<Vec2> way(Vec2 from, Vec2 to);

private:
    Cell cell_near(Vec2 point) const;
    bool can_step(Cell from, Cell to);
    std::uint8_t& arrival(Cell cell);

    const Map& map_;
    Collider collider_;
    Bounds area_;
    /// For each cell reached, 1 + the index of the step that led to it.
    std::vector<std::uint8_t> arrivals_;
    std::vector<Cell> reached_;
};

}  // namespace rayreel
