#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/collision.hpp"
#include "world/map.hpp"

namespace rayreel {

/// Finds shortest ways from cell to cell by A*, on the grid and one cell around it. A step goes to
/// any of eight neighbours, but cuts no corner and passes no linedef or ledge.
class GridSearch {
public:
    explicit GridSearch(Collider& collider);

    /// Whether the map has a grid, and its areas are made of whole cells.
    static bool suits(const Map& map);

    /// The centres of the cells on the way between two points, or nothing if there is no way. The
    /// list is empty where the straight way serves better than any centre.
    std::optional<std::vector<Vec2>> way(Vec2 from, Vec2 to);

private:
    Cell cell_near(Vec2 point) const;
    /// Whether a way from `point` can go straight to the centre of `cell`, and on from there.
    bool can_enter(Vec2 point, Cell cell);
    /// The point's own cell, or those around it if a linedef keeps it from that one's centre.
    std::vector<Cell> entrances(Vec2 point);
    /// Fills `arrivals_`, and returns the first entrance of `to` that is reached.
    std::optional<Cell> search(Vec2 from, Vec2 to);
    bool can_step(Cell from, Cell to);
    std::uint8_t& arrival(Cell cell);

    const Map& map_;
    Collider& collider_;
    /// Whether anything but wall cells may be in the way.
    bool has_lines_;
    Bounds area_;
    /// For each cell reached, 1 + the index of the step that led to it. A start has an index
    /// past the last.
    std::vector<std::uint8_t> arrivals_;
    std::vector<Cell> reached_;
};

}  // namespace rayreel
