#pragma once

#include <optional>
#include <vector>

#include "motion/course.hpp"

namespace rayreel {

/// A point of a path, and what the scene says of its time.
struct PathStop {
    std::optional<double> arrival;
    std::optional<double> hold;
    /// Along the path.
    double distance = 0;

    bool is_timed() const { return arrival || hold; }
};

/// How far along a path with timed points the camera is at each moment. Its speed never jumps, and
/// an open path starts and ends at rest.
class Pace {
public:
    /// `stops` are all the points. A closed path has one more, for its return to the first.
    Pace(const std::vector<PathStop>& stops, bool is_closed);

    /// How long the path lasts if it goes at `speed` after the last point that has an arrival.
    double seconds_at(double speed) const;

    /// The distance at each time, with straight lines between, for a path that ends at `seconds`
    /// unless its last point has an arrival. Throws an InputError for a point that has no time
    /// left.
    Keyframes distances(double seconds) const;

private:
    /// A stop that has a time or a rest, or is an end.
    struct Knot {
        PathStop stop;
        std::size_t index = 0;
        bool is_at_rest = false;
    };

    double travel_time(std::size_t to, double seconds_a_unit) const;
    double stretch_time(std::size_t from, std::size_t to, double seconds_a_unit) const;
    double fitting_pace(std::size_t from, std::size_t to, double start, double end) const;
    std::vector<double> arrivals(double seconds) const;

    std::vector<Knot> knots_;
};

/// `steady` is a course of constant speed and of that `length`. Returns the same way, with the
/// same heading at each place, gone along as `distances` say.
Course at_pace(Course steady, double length, const Keyframes& distances);

}  // namespace rayreel
