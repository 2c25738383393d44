#include "motion/square_search.hpp"

#include <algorithm>
#include <queue>
#include <utility>

namespace rayreel {

SquareSearch::SquareSearch(Collider& collider, const Bounds& box, double radius)
    : collider_(collider), radius_(radius), obstacles_(collider.obstacles_in(box)) {
    // This bounds time and memory where walls are very long for their height.
    constexpr double kMostSquaresAlongWalls = 1e6;
    double total = 0;
    for (const Obstacle& obstacle : obstacles_) {
        lists_.push_back(lists_.size());
        total += length(obstacle.line.along());
    }
    least_side_ = std::max(collider.map().tile_size() / 8, total / kMostSquaresAlongWalls);
    double half = least_side_;
    while (2 * half < std::max(box.size().x, box.size().y) + 2 * least_side_) half *= 2;
    // The odd shift keeps centres off walls at round coordinates.
    squares_.push_back({.centre = box.centre() + Vec2{0.0137, 0.0291} * least_side_,
                        .half = half,
                        .end = static_cast<Index>(lists_.size())});
}

void SquareSearch::split(Index index) {
    squares_[index].children = squares_.size();
    const Square parent = squares_[index];
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}}) {
        Square child{parent.centre + corner * (parent.half / 2), parent.half / 2};
        const bool is_least = child.half < least_side_;
        const Bounds near = child.box(std::min(radius_, 4 * least_side_));
        bool is_empty = true;
        child.first = lists_.size();
        for (Index i = parent.first; i < parent.end; ++i) {
            const Index obstacle = lists_[i];
            if (!near.clip(obstacles_[obstacle].line)) continue;
            lists_.push_back(obstacle);
            is_empty = is_empty && !is_least && !child.box(0).clip(obstacles_[obstacle].line);
        }
        child.end = lists_.size();
        child.is_leaf = is_least || is_empty;
        squares_.push_back(child);
    }
}

void SquareSearch::find_leaves(Index index, Vec2 centre, double half, std::vector<Index>& leaves) {
    if (squares_[index].is_leaf) return leaves.push_back(index);
    if (squares_[index].children == 0) split(index);
    const Index children = squares_[index].children;
    const Vec2 offset = centre - squares_[index].centre;
    for (int row = offset.y < half ? 0 : 1; row <= (offset.y > -half ? 1 : 0); ++row) {
        for (int column = offset.x < half ? 0 : 1; column <= (offset.x > -half ? 1 : 0); ++column)
            find_leaves(children + 2 * row + column, centre, half, leaves);
    }
}

std::vector<SquareSearch::Index> SquareSearch::leaves_around(Vec2 point) {
    std::vector<Index> leaves;
    find_leaves(0, point, 1.5 * least_side_, leaves);
    return leaves;
}

double SquareSearch::clearance_of(Square& square) const {
    if (square.clearance >= 0) return square.clearance;
    square.clearance = radius_;
    for (Index i = square.first; i < square.end; ++i) {
        const Obstacle& obstacle = obstacles_[lists_[i]];
        if (obstacle.faces(square.centre))
            square.clearance =
                std::min(square.clearance, distance_between(square.centre, obstacle.line));
    }
    return square.clearance;
}

bool SquareSearch::is_stopped(const Square& square, const Segment& way) const {
    return std::any_of(lists_.begin() + square.first, lists_.begin() + square.end, [&](Index i) {
        return obstacles_[i].faces(way.start) && crossing(way, obstacles_[i].line);
    });
}

/// A step between the centres of squares that touch stays within the two.
double SquareSearch::cost_of_step(Square& from, Square& to) const {
    constexpr double kCostOfGrazing = 12;
    const Segment way{from.centre, to.centre};
    const double lack = 1 - std::min(clearance_of(from), clearance_of(to)) / radius_;
    const double size = length(way.along());
    const double cost = size + std::min(size, 2 * least_side_) * kCostOfGrazing * lack * lack;
    const bool is_better = to.search != search_ || from.cost + cost < to.cost;
    return is_better && !is_stopped(from, way) && !is_stopped(to, way) ? cost : kEndless;
}

std::optional<std::vector<Vec2>> SquareSearch::way(Vec2 from, Vec2 to) {
    ++search_;
    using Lead = std::pair<double, Index>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    const auto reach = [&](Index index, Index previous, double cost) {
        Square& square = squares_[index];
        square.search = search_;
        square.is_done = false;
        square.previous = previous;
        square.cost = cost;
        leads.emplace(cost + length(to - square.centre), index);
    };
    for (const Index start : leaves_around(from)) {
        const Vec2 centre = squares_[start].centre;
        // From a wall's face, the inside of that wall is in sight too.
        if (is_open(collider_.map(), centre) && collider_.sees(from, centre))
            reach(start, 0, length(centre - from));
    }
    std::vector<Index> exits = leaves_around(to);
    std::erase_if(exits, [&](Index exit) { return !collider_.sees(squares_[exit].centre, to); });
    std::vector<Index> neighbours;
    while (!leads.empty() && !std::ranges::contains(exits, leads.top().second)) {
        const Index here = leads.top().second;
        leads.pop();
        if (std::exchange(squares_[here].is_done, true)) continue;
        neighbours.clear();
        find_leaves(0, squares_[here].centre, squares_[here].half + least_side_ / 4, neighbours);
        for (const Index next : neighbours) {
            if (squares_[next].search == search_ && squares_[next].is_done) continue;
            const double step = cost_of_step(squares_[here], squares_[next]);
            if (step < kEndless) reach(next, here, squares_[here].cost + step);
        }
    }
    if (leads.empty()) return std::nullopt;
    std::vector<Vec2> centres;
    for (Index index = leads.top().second; index != 0; index = squares_[index].previous)
        centres.push_back(squares_[index].centre);
    std::ranges::reverse(centres);
    return centres;
}

}  // namespace rayreel
