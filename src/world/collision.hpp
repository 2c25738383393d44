#pragma once

#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "world/walker.hpp"

namespace rayreel {

struct Contact {
    double share = 0;  ///< Of the way.
    Vec2 normal;       ///< A unit vector, away from the wall.
};

/// A line that stops a walker who comes from its right. A ledge stops none from its left.
struct Obstacle {
    Segment line;
    bool is_one_way = false;

    bool faces(Vec2 point) const {
        return !is_one_way || cross(line.along(), point - line.start) > 0;
    }
};

/// Tests straight moves against both kinds of wall, and the boundaries that a walker cannot cross
/// from the side where the move starts. Holds scratch memory.
class Collider {
public:
    Collider(const Map& map, Walker walker) : map_(map), walker_(std::move(walker)) {}

    const Map& map() const { return map_; }
    const Walker& walker() const { return walker_; }
    void set_walker(Walker walker) { walker_ = std::move(walker); }

    /// At least the faces within `reach` of `way`. The next call replaces them.
    const std::vector<Segment>& faces_near(const Segment& way, double reach);
    /// At least what lies in `box` and stops the walker from either side.
    std::vector<Obstacle> obstacles_in(const Bounds& box);

    /// Whether `way` stays more than `clearance` from every face.
    bool is_clear(const Segment& way, double clearance);

    /// The share of `way` at which it first crosses or touches a face.
    std::optional<double> first_crossing(const Segment& way);

    /// Whether no face lies between the two. Either may touch one.
    bool sees(Vec2 from, Vec2 to);

    /// Where a circle that moves along `way` first meets a face. One that overlaps a face already
    /// may move along it or away from it.
    std::optional<Contact> sweep(const Segment& way, double radius);

private:
    void find_walls(const Segment& way, double reach);
    void add_double_steps();

    const Map& map_;
    Walker walker_;
    std::vector<Segment> walls_;
    /// The boundaries that the walker can climb, each from its `right` to its `left`.
    std::vector<Boundary> steps_;
};

}  // namespace rayreel
