#include "motion/grid_search.hpp"

#include <algorithm>
#include <array>
#include <queue>

namespace rayreel {

namespace {

constexpr std::array<Cell, 8> kSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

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

GridSearch::GridSearch(const Map& map)
    : map_(map),
      collider_(map),
      area_(map.grid().bounds().padded(0.5)),
      arrivals_((map.grid().width + 2) * (map.grid().height + 2)) {}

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
    constexpr double kClearance = 0.2;
    const Grid& grid = map_.grid();
    const Vec2 target = centre_of(to);
    return area_.nearest_to(target) == target && arrival(to) == 0 && !grid.is_wall(to) &&
           !grid.is_wall({from.column, to.row}) && !grid.is_wall({to.column, from.row}) &&
           (map_.linedefs().empty() || collider_.is_clear({centre_of(from), target}, kClearance));
}

std::vector<Vec2> GridSearch::way(Vec2 from, Vec2 to) {
    for (const Cell cell : reached_) arrival(cell) = 0;
    reached_.clear();
    const Cell start = cell_near(from);
    const Cell goal = cell_near(to);
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    leads.push({0, 0, start, 0});
    while (arrival(goal) == 0) {
        if (leads.empty()) return {};
        const Lead lead = leads.top();
        leads.pop();
        if (arrival(lead.cell) != 0) continue;
        arrival(lead.cell) = 1 + lead.step;
        reached_.push_back(lead.cell);
        for (int step = 0; step < std::ssize(kSteps); ++step) {
            const Cell next{lead.cell.column + kSteps[step].column,
                            lead.cell.row + kSteps[step].row};
            if (!can_step(lead.cell, next)) continue;
            const std::int64_t gone = lead.estimate - lead.left + open_distance(lead.cell, next);
            const std::int64_t left = open_distance(next, goal);
            leads.push({gone + left, left, next, step});
        }
    }
    std::vector<Vec2> centres{centre_of(goal)};
    for (Cell cell = goal; cell != start; centres.push_back(centre_of(cell))) {
        const Cell step = kSteps[arrival(cell) - 1];
        cell = {cell.column - step.column, cell.row - step.row};
    }
    std::ranges::reverse(centres);
    return centres;
}

}  // namespace rayreel
