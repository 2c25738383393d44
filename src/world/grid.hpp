#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// The unit square whose least corner is (column, row).
struct Cell {
    int column = 0;
    int row = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

inline Cell cell_at(Vec2 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// Square walls on an endless plane: a rectangle of cells, and `outside` everywhere else.
struct Grid {
    /// The longest side of a grid that is small enough to print.
    static constexpr int kLargestPrinted = 72;

    int width = 0;
    int height = 0;
    SurfaceId outside = kNoWall;
    std::vector<std::uint16_t> cells;  ///< Surfaces, row after row.
    Cell corner;                       ///< Where the first of them lies.
    /// How its file was read, such as "csv, without line 1". Empty for a grid in JSON rows.
    std::string reading;
    /// Each row's cells as they were written, if the grid is small enough to print.
    std::vector<std::vector<std::string>> symbols;

    bool is_printable() const { return width <= kLargestPrinted && height <= kLargestPrinted; }

    Bounds bounds() const {
        const Vec2 low{1.0 * corner.column, 1.0 * corner.row};
        return {low, low + Vec2{1.0 * width, 1.0 * height}};
    }

    bool contains(Cell cell) const {
        return static_cast<unsigned>(cell.column - corner.column) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(cell.row - corner.row) < static_cast<unsigned>(height);
    }

    int index_of(Cell cell) const {
        return (cell.row - corner.row) * width + cell.column - corner.column;
    }
    Cell cell_of(int index) const {
        return {corner.column + index % width, corner.row + index / width};
    }
    SurfaceId at(Cell cell) const { return contains(cell) ? cells[index_of(cell)] : outside; }
    bool is_wall(Cell cell) const { return at(cell) != kNoWall; }

    /// A floor cell that holds `point` or has it on its edge, or none if the point is in a wall.
    /// Among several, one that a step along `heading` stays in is preferred.
    std::optional<Cell> floor_at(Vec2 point, Vec2 heading = {}) const;

    /// Adds to `faces` at least those between floor and wall within `reach` of `way`. Each has
    /// the floor on its right.
    void collect_near(const Segment& way, double reach, std::vector<Segment>& faces) const;
};

}  // namespace rayreel
