#pragma once

#include <functional>
#include <vector>

#include "base/geometry.hpp"

namespace rayreel {

/// A centripetal Catmull-Rom spline through `points`, as short straight pieces. There are two or
/// more points, and neighbours differ. A closed line ends with its first point, in and out.
///
/// Between two points where `is_allowed` refuses a piece, the line runs straight.
std::vector<Vec2> spline_through(const std::vector<Vec2>& points, bool is_closed,
                                 const std::function<bool(const Segment&)>& is_allowed);

}  // namespace rayreel
