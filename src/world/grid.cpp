#include "world/grid.hpp"

#include <array>

namespace rayreel {

namespace {

/// The cell that a step enters along one axis, and the one that it leaves. They differ only when
/// the step starts on a line between cells.
std::array<int, 2> cells_touching(double place, double heading) {
    const int after = static_cast<int>(std::floor(place));
    const int before = after == place ? after - 1 : after;
    return heading < 0 ? std::array{before, after} : std::array{after, before};
}

}  // namespace

std::optional<Cell> Grid::floor_at(Vec2 point, Vec2 heading) const {
    for (const int row : cells_touching(point.y, heading.y)) {
        for (const int column : cells_touching(point.x, heading.x)) {
            if (!is_wall({column, row})) return Cell{column, row};
        }
    }
    return std::nullopt;
}

}  // namespace rayreel
