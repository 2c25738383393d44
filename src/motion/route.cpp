#include "motion/route.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "motion/arcs.hpp"
#include "motion/grid_search.hpp"
#include "motion/square_search.hpp"

namespace rayreel {

namespace {

/// How far a point is from the nearest face, up to `most`, and the unit vector away from it.
std::pair<double, Vec2> room_around(Vec2 point, const std::vector<Segment>& faces, double most) {
    std::pair room(most, Vec2());
    for (const Segment& face : faces) {
        const Vec2 away = point - nearest_on(face, point);
        const double gap = length(away);
        if (gap > 0 && gap < room.first) room = {gap, away / gap};
    }
    return room;
}

}  // namespace

Router::Router(const Map& map, Walker walker, std::optional<double> radius)
    : collider_(map, std::move(walker)), goes_by_cells_(!radius && GridSearch::suits(map)) {
    if (goes_by_cells_) return;
    clearance_in_turns_ = std::max(radius.value_or(0.25 * map.tile_size()), 1e-3 * map.tile_size());
    clearance_ = 1.15 * clearance_in_turns_;
    longest_piece_ = map.tile_size() / 2;
}

bool Router::allows(const Segment& piece) {
    return collider_.is_clear(
        piece, goes_by_cells_ ? 0.1 : std::min(clearance_in_turns_, longest_piece_) / 4);
}

/// Off the grid, a way may stay as near to a wall as one of its ends already is, so that it can
/// leave a corner or pass a narrow gap without grazing other walls.
bool Router::keeps_clear(const Segment& way, double clearance) {
    if (goes_by_cells_) return collider_.is_clear(way, clearance);
    constexpr double kSlack = 0.99;
    return std::ranges::all_of(collider_.faces_near(way, clearance), [&](const Segment& face) {
        return distance_between(way, face) >
               kSlack * std::min({clearance, distance_between(way.start, face),
                                  distance_between(way.end, face)});
    });
}

/// Moves each point but the ends away from the nearest wall, while that gives it more room.
std::vector<Vec2> Router::pushed_off_walls(std::vector<Vec2> points) {
    constexpr int kTries = 8;
    const double wanted = 1.15 * clearance_;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const std::vector<Segment> faces = collider_.faces_near({points[i], points[i]}, 2 * wanted);
        double share = 1;
        for (int tries = 0; tries < kTries; ++tries) {
            const auto [gap, away] = room_around(points[i], faces, wanted);
            if (gap > 0.99 * wanted) break;
            const Vec2 moved = points[i] + away * (std::min(wanted - gap, longest_piece_) * share);
            if (room_around(moved, faces, wanted).first > gap && is_open(collider_.map(), moved) &&
                collider_.sees(points[i - 1], moved) && collider_.sees(moved, points[i + 1])) {
                points[i] = moved;
            } else {
                share /= 2;
            }
        }
    }
    return points;
}

/// Leaves out each point that a straight line can pass by.
std::vector<Vec2> Router::pulled_tight(const std::vector<Vec2>& points) {
    // Each look costs its length, so an endless one would make a long hall quadratic.
    constexpr std::size_t kFarthestLook = 100;
    // Squares' centres zigzag, so one that is out of sight does not end the look.
    const std::size_t patience = goes_by_cells_ ? 1 : 6;
    std::vector<Vec2> kept{points.front()};
    for (std::size_t from = 0, to = 1; to < points.size(); from = to++) {
        for (std::size_t next = to + 1;
             next < points.size() && next - from <= kFarthestLook && next - to <= patience;
             ++next) {
            if (keeps_clear({points[from], points[next]}, clearance_)) to = next;
        }
        kept.push_back(points[to]);
    }
    return kept;
}

/// Adds points along each leg, for the next pull to choose from.
std::vector<Vec2> Router::divided(const std::vector<Vec2>& corners) const {
    constexpr double kMostPieces = 32;
    std::vector<Vec2> points{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Segment leg{corners[i - 1], corners[i]};
        const int pieces =
            std::min(std::ceil(4 * length(leg.along()) / longest_piece_), kMostPieces);
        for (int piece = 1; piece < pieces; ++piece) points.push_back(leg.at(1.0 * piece / pieces));
        points.push_back(leg.end);
    }
    return points;
}

/// Splits each leg into short pieces, and joins their middles.
std::vector<Vec2> Router::rounded(const std::vector<Vec2>& corners) {
    constexpr double kMostPieces = 4e6;
    std::vector<Vec2> points{corners.front()};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const Segment leg{corners[i - 1], corners[i]};
        const int pieces = std::min(std::ceil(length(leg.along()) / longest_piece_), kMostPieces);
        for (int piece = 0; piece < pieces; ++piece) {
            const Vec2 middle = leg.at((piece + 0.5) / pieces);
            if (piece == 0 && !keeps_clear({points.back(), middle}, clearance_in_turns_)) {
                points.push_back(leg.start);
            }
            points.push_back(middle);
        }
    }
    points.push_back(corners.back());
    return points;
}

std::vector<std::vector<Vec2>> Router::legs_between(const std::vector<Vec2>& stops) {
    std::vector<std::vector<Vec2>> legs;
    const auto search_with = [&](auto search) {
        for (std::size_t i = 1; i < stops.size(); ++i) {
            const bool is_direct =
                !goes_by_cells_ && keeps_clear({stops[i - 1], stops[i]}, clearance_in_turns_);
            auto leg = is_direct ? std::vector<Vec2>() : search.way(stops[i - 1], stops[i]);
            if (!leg) return;
            leg->insert(leg->begin(), stops[i - 1]);
            leg->push_back(stops[i]);
            legs.push_back(std::move(*leg));
        }
    };
    if (goes_by_cells_) {
        search_with(GridSearch(collider_));
    } else {
        Bounds box = collider_.map().bounds();
        for (const Vec2 stop : stops) box.include(stop);
        search_with(SquareSearch(collider_, box.padded(2 * (clearance_ + longest_piece_)),
                                 clearance_in_turns_));
    }
    return legs;
}

std::vector<std::vector<Vec2>> Router::tight_legs(const std::vector<Vec2>& stops) {
    const Map& map = collider_.map();
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (is_open(map, stops[i])) continue;
        throw InputError(
            "points[{}] at ({}, {}) cannot be reached: it is inside a wall; rayreel preview shows "
            "where",
            i, stops[i].x, stops[i].y);
    }
    std::vector<std::vector<Vec2>> legs = legs_between(stops);
    if (legs.size() + 1 < stops.size() && !collider_.walker().world.levels.empty()) {
        Walker rider = collider_.walker();
        rider.rides = true;
        collider_.set_walker(std::move(rider));
        legs = legs_between(stops);
    }
    if (const std::size_t i = legs.size() + 1; i < stops.size()) {
        throw InputError(
            "points[{}] at ({}, {}) cannot be reached from ({}, {}): {} shut it off; rayreel "
            "preview shows what lies between",
            i, stops[i].x, stops[i].y, stops[i - 1].x, stops[i - 1].y,
            map.boundaries().empty() ? "walls"
                                     : "walls, low ceilings or steps above camera.stepHeight");
    }
    for (std::vector<Vec2>& leg : legs) {
        // A pull overshoots each corner, which the next one, from other points, takes back.
        for (int pass = 0; pass < (goes_by_cells_ ? 0 : 2); ++pass)
            leg = divided(pulled_tight(pushed_off_walls(std::move(leg))));
        leg = pulled_tight(leg);
    }
    return legs;
}

std::vector<Vec2> Router::with_arcs(const std::vector<Vec2>& stops, double turn_radius,
                                    bool is_smooth, bool is_closed) {
    return joined_by_arcs(tight_legs(stops), is_closed,
                          {turn_radius, is_smooth ? longest_piece_ / 2 : 0, clearance_in_turns_},
                          collider_);
}

std::vector<Vec2> Router::through(const std::vector<Vec2>& stops, bool for_spline) {
    std::vector<Vec2> route;
    for (std::vector<Vec2>& leg : tight_legs(stops)) {
        if (for_spline) leg = rounded(leg);
        route.append_range(leg);
    }
    return route;
}

}  // namespace rayreel
