#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "world/map.hpp"

namespace rayreel {

struct Contact {
    double share = 0;  ///< Of the way.
    Vec2 normal;       ///< A unit vector, away from the wall.
};

/// Tests straight moves against both kinds of wall. Holds scratch memory.
class Collider {
public:
    explicit Collider(const Map& map) : map_(map) {}

    /// Whether `way` stays more than `clearance` from every face.
    bool is_clear(const Segment& way, double clearance);

    /// The share of `way` at which it first crosses or touches a face.
    std::optional<double> first_crossing(const Segment& way);

    /// Where a circle that moves along `way` first meets a face. One that overlaps a face already
    /// may move along it or away from it.
    std::optional<Contact> sweep(const Segment& way, double radius);

private:
    const Map& map_;
    std::vector<Segment> walls_;
};

}  // namespace rayreel
