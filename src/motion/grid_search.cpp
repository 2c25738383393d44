#include "motion/grid_search.hpp"

#include <algorithm>
#include <array>
#include <queue>

namespace rayreel {

namespace {

constexpr std::array<Cell, 8> kSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr int kNoStep = kSteps.size();
constexpr double kStepClearance = 0.2;

/// The length of the shortest way with no walls. 99/70 is close to the square root of 2.
std::int64_t open_distance(Cell a, Cell b) {
    const auto [less, more] = std::minmax({std::abs(a.column - b.column), std::abs(a.row - b.row)});
    return 99 * less + 70 * (more - less);
}

struct Lead {
    std::int64_t estimate;
    std::int64_t left;
    Cell cell;
    int step;

    /// A total order, so that every standard library finds the same way.
    friend auto operator<=>(const Lead&, const Lead&) = default;
};

Vec2 centre_of(Cell cell) {
    return {cell.column + 0.5, cell.row + 0.5};
}

}  // namespace

GridSearch::GridSearch(Collider& collider)
    : map_(collider.map()),
      collider_(collider),
      has_lines_(!map_.linedefs().empty() || !map_.boundaries().empty()),
      area_(map_.grid().bounds().padded(0.5)),
      arrivals_((map_.grid().width + 2) * (map_.grid().height + 2)) {}

bool GridSearch::suits(const Map& map) {
    const Bounds grid = map.grid().bounds();
    const auto is_corner = [&](Vec2 point) {
        return grid.nearest_to({std::floor(point.x), std::floor(point.y)}) == point;
    };
    return !map.grid().cells.empty() &&
           std::ranges::all_of(map.boundaries().all(), [&](const Boundary& boundary) {
               const auto [start, end] = boundary.line;
               return (map.areas()[boundary.left].is_solid &&
                       map.areas()[boundary.right].is_solid) ||
                      (is_corner(start) && is_corner(end) &&
                       (start.x == end.x || start.y == end.y));
           });
}

Cell GridSearch::cell_near(Vec2 point) const {
    point = area_.nearest_to(point);
    return map_.grid().floor_at(point).value_or(cell_at(point));
}

std::uint8_t& GridSearch::arrival(Cell cell) {
    const Grid& grid = map_.grid();
    return arrivals_[(cell.row - grid.corner.row + 1) * (grid.width + 2) + cell.column -
                     grid.corner.column + 1];
}

bool GridSearch::can_step(Cell from, Cell to) {
    const Grid& grid = map_.grid();
    const Vec2 target = centre_of(to);
    return area_.nearest_to(target) == target && arrival(to) == 0 && !grid.is_wall(to) &&
           !grid.is_wall({from.column, to.row}) && !grid.is_wall({to.column, from.row}) &&
           (!has_lines_ || collider_.is_clear({centre_of(from), target}, kStepClearance));
}

bool GridSearch::can_enter(Vec2 point, Cell cell) {
    const Vec2 centre = centre_of(cell);
    return area_.nearest_to(centre) == centre && !map_.grid().is_wall(cell) &&
           collider_.is_clear({centre, centre}, kStepClearance) && collider_.sees(point, centre);
}

std::vector<Cell> GridSearch::entrances(Vec2 point) {
    const Cell own = cell_near(point);
    if (!has_lines_ || can_enter(point, own)) return {own};
    std::vector<Cell> cells;
    for (const Cell step : kSteps) {
        const Cell cell{own.column + step.column, own.row + step.row};
        if (can_enter(point, cell)) cells.push_back(cell);
    }
    return cells;
}

std::optional<Cell> GridSearch::search(Vec2 from, Vec2 to) {
    for (const Cell cell : reached_) arrival(cell) = 0;
    reached_.clear();
    const Cell goal = cell_near(to);
    const std::vector<Cell> exits = entrances(to);
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    for (const Cell start : entrances(from)) {
        const std::int64_t left = open_distance(start, goal);
        leads.push({open_distance(cell_near(from), start) + left, left, start, kNoStep});
    }
    while (!leads.empty()) {
        const Lead lead = leads.top();
        leads.pop();
        if (arrival(lead.cell) != 0) continue;
        arrival(lead.cell) = 1 + lead.step;
        reached_.push_back(lead.cell);
        if (std::ranges::contains(exits, lead.cell)) return lead.cell;
        for (int step = 0; step < std::ssize(kSteps); ++step) {
            const Cell next{lead.cell.column + kSteps[step].column,
                            lead.cell.row + kSteps[step].row};
            if (!can_step(lead.cell, next)) continue;
            const std::int64_t gone = lead.estimate - lead.left + open_distance(lead.cell, next);
            const std::int64_t left = open_distance(next, goal);
            leads.push({gone + left, left, next, step});
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Vec2>> GridSearch::way(Vec2 from, Vec2 to) {
    const bool is_cramped =
        has_lines_ && !(can_enter(from, cell_near(from)) && can_enter(to, cell_near(to)));
    if (is_cramped && collider_.is_clear({from, to}, kStepClearance)) return std::vector<Vec2>();
    const std::optional<Cell> last = search(from, to);
    if (!last) {
        // A passage between linedefs may hold no centre at all.
        if (has_lines_ && collider_.sees(from, to)) return std::vector<Vec2>();
        return std::nullopt;
    }
    std::vector<Vec2> centres{centre_of(*last)};
    for (Cell cell = *last; arrival(cell) != 1 + kNoStep; centres.push_back(centre_of(cell))) {
        const Cell step = kSteps[arrival(cell) - 1];
        cell = {cell.column - step.column, cell.row - step.row};
    }
    std::ranges::reverse(centres);
    return centres;
}

}  // namespace rayreel
