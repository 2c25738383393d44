#include "motion/camera_path.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "motion/route.hpp"
#include "motion/spline.hpp"

namespace rayreel {

namespace {

/// A step too short for doubles has no direction.
void drop_repeats(std::vector<Vec2>& points) {
    const auto is_repeat = [](Vec2 a, Vec2 b) { return length(a - b) < 1e-9; };
    points.erase(std::ranges::unique(points, is_repeat).begin(), points.end());
}

/// The heading of each leg of a line, summed over distance, so that its mean between any two
/// places is one subtraction. Past its ends the line goes straight on, or round again.
class HeadingSums {
public:
    HeadingSums(const std::vector<Vec2>& line, const std::vector<double>& distances, bool is_closed)
        : distances_(distances), is_closed_(is_closed) {
        for (std::size_t i = 1; i < line.size(); ++i) {
            const double heading = maths::angle_of(line[i] - line[i - 1]);
            headings_.push_back(i == 1 ? heading : continued(heading));
            sums_.push_back(sums_.back() + headings_.back() * (distances[i] - distances[i - 1]));
        }
        turn_in_a_lap_ = continued(headings_.front()) - headings_.front();
    }

    /// `distance` is less than a lap from the line's ends.
    double up_to(double distance) const {
        const double lap = distances_.back();
        if (is_closed_ && distance < 0) {
            return up_to(distance + lap) - sums_.back() - turn_in_a_lap_ * distance;
        }
        if (is_closed_ && distance > lap) {
            return sums_.back() + up_to(distance - lap) + turn_in_a_lap_ * (distance - lap);
        }
        const auto leg = std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) -
                         distances_.begin() - 1;
        return sums_[leg] + headings_[leg] * (distance - distances_[leg]);
    }

private:
    /// The same direction as `heading`, within half a turn of the last leg's.
    double continued(double heading) const {
        return heading + 360 * std::round((headings_.back() - heading) / 360);
    }

    const std::vector<double>& distances_;
    bool is_closed_;
    std::vector<double> headings_;
    std::vector<double> sums_{0};
    double turn_in_a_lap_ = 0;
};

}  // namespace

CameraPath::CameraPath(PathShape shape, const Map& map, const Walker& walker)
    : line_(std::move(shape.points)), distances_{0}, is_closed_(shape.is_closed) {
    if (is_closed_) line_.push_back(line_.front());
    const std::vector<Vec2> points = line_;
    const bool has_arcs = shape.is_routed && shape.turn_radius > 0;
    std::optional<Router> router;
    if (shape.is_routed) {
        router.emplace(map, walker, shape.radius);
        line_ = has_arcs ? router->with_arcs(points, shape.turn_radius, shape.is_smooth, is_closed_)
                         : router->through(points, shape.is_smooth);
    }
    drop_repeats(line_);
    if (line_.size() < 2) throw InputError("the points are all in one place; give two that differ");
    if (shape.is_smooth && !has_arcs) {
        line_ = spline_through(line_, is_closed_, [&](const Segment& piece) {
            return !router || router->allows(piece);
        });
        drop_repeats(line_);
    }
    for (std::size_t i = 1; i < line_.size(); ++i) {
        distances_.push_back(distances_.back() + rayreel::length(line_[i] - line_[i - 1]));
    }
    if (!shape.stops.empty()) set_pace(std::move(shape.stops), points);
}

/// Routes and splines keep the points, in order, among those that they add.
void CameraPath::set_pace(std::vector<PathStop> stops, const std::vector<Vec2>& points) {
    stops.resize(points.size());
    std::size_t at = 0;
    for (std::size_t i = 0; i < stops.size(); ++i) {
        while (at + 1 < line_.size() && rayreel::length(line_[at] - points[i]) > 2e-9) ++at;
        stops[i].distance = distances_[at];
    }
    stops.back().distance = length();
    pace_.emplace(stops, is_closed_);
}

double CameraPath::seconds_at(double speed) const {
    return pace_ ? pace_->seconds_at(speed) : length() / speed;
}

Course CameraPath::course(double seconds) const {
    if (!pace_) return steady_course(seconds);
    const Keyframes distances = pace_->distances(seconds);
    // Headings belong to places, so the camera does not turn while it rests.
    double moving = 0;
    for (std::size_t i = 1; i < distances.size(); ++i) {
        if (distances[i].value > distances[i - 1].value)
            moving += distances[i].seconds - distances[i - 1].seconds;
    }
    return at_pace(steady_course(moving), length(), distances);
}

Course CameraPath::steady_course(double seconds) const {
    Course course{.angles = headings(seconds), .is_closed = is_closed_, .is_path = true};
    course.waypoints.reserve(line_.size());
    for (std::size_t i = 0; i < line_.size(); ++i) {
        course.waypoints.push_back({distances_[i] / length() * seconds, line_[i]});
    }
    return course;
}

/// The heading is the mean over a short stretch before and behind, which spreads a sharp corner
/// over half a second. That mean changes its slope only where a corner enters or leaves the
/// stretch.
Keyframes CameraPath::headings(double seconds) const {
    const double reach = length() * std::min(0.25 / seconds, 1.0 / 12);
    std::vector<double> places{0, length()};
    for (const double corner : distances_) {
        for (double place : {corner - reach, corner + reach}) {
            if (is_closed_) place -= length() * std::floor(place / length());
            if (place > 0 && place < length()) places.push_back(place);
        }
    }
    std::ranges::stable_sort(places);

    const HeadingSums sums(line_, distances_, is_closed_);
    Keyframes keys;
    for (const double place : places) {
        const double time = place / length() * seconds;
        if (!keys.empty() && time <= keys.back().seconds) continue;
        keys.push_back(
            {time, (sums.up_to(place + reach) - sums.up_to(place - reach)) / (2 * reach)});
    }
    return keys;
}

}  // namespace rayreel
