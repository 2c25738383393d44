#pragma once

#include <vector>

#include "world/map.hpp"

namespace rayreel {

/// `stops`, with the points between them of a short way that keeps clear of the walls. With
/// `for_spline`, corners are cut and points lie close enough to hold a spline to the way.
///
/// Throws an InputError for a stop that cannot be reached.
std::vector<Vec2> route_through(const Map& map, const std::vector<Vec2>& stops, bool for_spline);

}  // namespace rayreel
