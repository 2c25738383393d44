#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/vec2.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// The unit square whose least corner is (column, row).
struct Cell {
    int column = 0;
    int row = 0;

    friend bool operator==(Cell, Cell) = default;
};

inline Cell cell_at(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// Square walls on an endless plane: a rectangle of cells, and `outside` everywhere else.
struct Grid {
    int width = 0;
    int height = 0;
    SurfaceId outside = kNoWall;
    std::vector<std::uint16_t> cells;  ///< Surfaces, row after row.

    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.column) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.row) < static_cast<unsigned>(height);
    }

    SurfaceId at(Cell cell) const {
        return contains(cell) ? cells[cell.row * width + cell.column] : outside;
    }

    bool is_wall(Cell cell) const { return at(cell) != kNoWall; }

    /// A floor cell that holds `point` or has it on its edge, or none if the point is in a wall.
    /// Among several, one that a step along `heading` stays in is preferred.
    std::optional<Cell> floor_at(Vec2 point, Vec2 heading = {}) const;
};

}  // namespace rayreel
