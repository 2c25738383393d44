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

void Grid::collect_near(const Segment& way, double reach, std::vector<Segment>& faces) const {
    // Each cell answers for its left and upper faces, so the cells just past the grid count too.
    const Bounds all = bounds();
    const auto cells_between = [&](double Vec2::* axis, Vec2 a, Vec2 b) {
        const auto [low, high] = std::minmax(a.*axis, b.*axis);
        return std::pair<int, int>(
            std::floor(std::clamp(low - reach, all.low.*axis, all.high.*axis + 1)),
            std::floor(std::clamp(high + reach, all.low.*axis - 1, all.high.*axis)));
    };
    const auto [first_row, last_row] = cells_between(&Vec2::y, way.start, way.end);
    for (int row = first_row; row <= last_row; ++row) {
        const auto part = Bounds{{-kEndless, row - reach}, {kEndless, row + 1 + reach}}.clip(way);
        if (!part) continue;
        const auto [first, last] = cells_between(&Vec2::x, way.at(part->from), way.at(part->to));
        for (int column = first; column <= last; ++column) {
            const Vec2 point{1.0 * column, 1.0 * row};
            const bool here = is_wall({column, row});
            const auto add = [&](Vec2 from, Vec2 to) {
                faces.push_back(here ? Segment{from, to} : Segment{to, from});
            };
            if (here != is_wall({column - 1, row})) add(point, point + Vec2{0, 1});
            if (here != is_wall({column, row - 1})) add(point + Vec2{1, 0}, point);
        }
    }
}

}  // namespace rayreel
