#include "motion/route.hpp"

#include "base/errors.hpp"
#include "motion/grid_search.hpp"

namespace rayreel {

namespace {

/// In cells. A passage one cell wide allows 0.5.
constexpr double kClearance = 0.4;
constexpr double kClearanceInTurns = 0.25;

/// Leaves out each point that a straight line can pass by.
std::vector<Vec2> pulled_tight(const std::vector<Vec2>& points, Collider& collider) {
    // Each look costs its length, so an endless one would make a long hall quadratic.
    constexpr std::size_t kFarthestLook = 100;
    std::vector<Vec2> kept{points.front()};
    for (std::size_t from = 0, to = 1; to < points.size(); from = to++) {
        while (to + 1 < points.size() && to - from < kFarthestLook &&
               collider.is_clear({points[from], points[to + 1]}, kClearance)) {
            ++to;
        }
        kept.push_back(points[to]);
    }
    return kept;
}

/// Splits each leg into pieces of a cell at most, and joins their middles.
std::vector<Vec2> rounded(const std::vector<Vec2>& corners, Collider& collider) {
    std::vector<Vec2> points{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Segment leg{corners[i - 1], corners[i]};
        const int pieces = std::ceil(length(leg.along()));
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 middle = leg.at((piece + 0.5) / pieces);
            if (piece == 0 && !collider.is_clear({points.back(), middle}, kClearanceInTurns)) {
                points.push_back(leg.start);
            }
            points.push_back(middle);
        }
    }
    points.push_back(corners.back());
    return points;
}

}  // namespace

std::vector<Vec2> route_through(const Map& map, const std::vector<Vec2>& stops, bool for_spline) {
    if (map.grid().cells.empty()) throw InputError("route needs a map with a grid");
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (map.grid().floor_at(stops[i])) continue;
        throw InputError("points[{}] at ({}, {}) cannot be reached: it is inside a wall", i,
                         stops[i].x, stops[i].y);
    }
    GridSearch search(map);
    Collider collider(map);
    std::vector<Vec2> route;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const Vec2 from = stops[i - 1];
        const Vec2 to = stops[i];
        const auto centres = search.way(from, to);
        if (!centres) {
            throw InputError(
                "points[{}] at ({}, {}) cannot be reached from ({}, {}): walls shut it off", i,
                to.x, to.y, from.x, from.y);
        }
        std::vector<Vec2> leg = *centres;
        leg.insert(leg.begin(), from);
        leg.push_back(to);
        leg = pulled_tight(leg, collider);
        if (for_spline) leg = rounded(leg, collider);
        route.insert(route.end(), leg.begin(), leg.end());
    }
    return route;
}

}  // namespace rayreel
