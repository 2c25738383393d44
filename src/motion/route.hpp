#pragma once

#include <optional>
#include <vector>

#include "world/collision.hpp"

namespace rayreel {

/// Finds short ways that keep clear of walls: by the centres of cells where the map is made of
/// cells and no `radius` is given, and else at that distance from walls.
class Router {
public:
    Router(const Map& map, Walker walker, std::optional<double> radius);

    /// `stops`, with the points of the way between them. With `for_spline`, corners are cut and
    /// points lie close enough to hold a spline to the way.
    ///
    /// Throws an InputError for a stop that cannot be reached.
    std::vector<Vec2> through(const std::vector<Vec2>& stops, bool for_spline);

    /// The same way with arcs of `turn_radius` at its corners, as far as the walls allow. With
    /// `is_smooth`, they cut a corner no less than a spline would.
    std::vector<Vec2> with_arcs(const std::vector<Vec2>& stops, double turn_radius, bool is_smooth,
                                bool is_closed);

    /// Whether a piece of a spline through those points is clear of the walls.
    bool allows(const Segment& piece);

private:
    /// The corners of the way to each stop from the one before.
    std::vector<std::vector<Vec2>> tight_legs(const std::vector<Vec2>& stops);
    /// The way to each stop from the one before, up to the first that cannot be reached.
    std::vector<std::vector<Vec2>> legs_between(const std::vector<Vec2>& stops);
    bool keeps_clear(const Segment& way, double clearance);
    std::vector<Vec2> pushed_off_walls(std::vector<Vec2> points);
    std::vector<Vec2> pulled_tight(const std::vector<Vec2>& points);
    std::vector<Vec2> divided(const std::vector<Vec2>& corners) const;
    std::vector<Vec2> rounded(const std::vector<Vec2>& corners);

    Collider collider_;
    bool goes_by_cells_;
    /// From walls: on a straight, and where a corner is cut. A passage one cell wide allows 0.5.
    double clearance_ = 0.4;
    double clearance_in_turns_ = 0.25;
    double longest_piece_ = 1;
};

}  // namespace rayreel
