#include "motion/pace.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/maths.hpp"

namespace rayreel {

namespace {

/// The seconds that a change of speed takes, where there is time.
constexpr double kRamp = 1;

/// The way from one knot to the next.
struct PacedSpan {
    Keyframe from;
    Keyframe to;

    double seconds() const { return to.seconds - from.seconds; }
    double distance() const { return to.value - from.value; }
    double mean_speed() const { return seconds() > 0 ? distance() / seconds() : 0; }
};

/// The harmonic mean is at most twice the lesser speed, so neither span has to go backwards.
double speed_between(const PacedSpan& before, const PacedSpan& after) {
    const double product = before.mean_speed() * after.mean_speed();
    return product > 0 ? 2 * product / (before.mean_speed() + after.mean_speed()) : 0;
}

void add_if_later(Keyframes& keys, Keyframe key) {
    if (key.seconds > keys.back().seconds) keys.push_back(key);
}

/// Eases from the speed `first` to a steady one that arrives on time, and from that to `last`.
void add_span(Keyframes& keys, const PacedSpan& span, double first, double last, int steps) {
    add_if_later(keys, span.from);
    if (span.mean_speed() > 0) {
        const double ramp = std::min(kRamp, span.seconds() / 2);
        const double steady =
            (span.distance() - ramp * (first + last) / 2) / (span.seconds() - ramp);
        // The integral of a speed that follows maths::smooth.
        const auto covered = [&](double speed, double share) {
            return ramp * share * (speed + (steady - speed) * share * share * (1 - share / 2));
        };
        const auto add = [&](double seconds, double distance) {
            add_if_later(keys, {seconds, std::clamp(distance, keys.back().value, span.to.value)});
        };
        for (int step = 1; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            add(span.from.seconds + ramp * share, span.from.value + covered(first, share));
        }
        for (int step = steps; step > 0; --step) {
            const double share = 1.0 * step / steps;
            add(span.to.seconds - ramp * share, span.to.value - covered(last, share));
        }
    }
    add_if_later(keys, span.to);
}

/// `clock`, whose values never fall, with a key added where it reaches the time of each mark.
template <class Mark>
Keyframes with_marks(const Keyframes& clock, const std::vector<Mark>& marks) {
    Keyframes keys{clock.front()};
    auto mark = marks.begin();
    for (std::size_t i = 1; i < clock.size(); ++i) {
        const PacedSpan span{clock[i - 1], clock[i]};
        for (; mark != marks.end() && mark->seconds < span.to.value; ++mark) {
            if (mark->seconds <= span.from.value) continue;
            const double share = (mark->seconds - span.from.value) / span.distance();
            add_if_later(keys,
                         {maths::lerp(span.from.seconds, span.to.seconds, share), mark->seconds});
        }
        add_if_later(keys, span.to);
    }
    return keys;
}

}  // namespace

Pace::Pace(const std::vector<PathStop>& stops, bool is_closed) {
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (i == 0 || i + 1 == stops.size() || stops[i].is_timed())
            knots_.push_back({stops[i], i, stops[i].hold.has_value()});
    }
    Knot& first = knots_.front();
    first.stop.arrival = first.stop.arrival.value_or(0);
    first.is_at_rest = first.is_at_rest || !is_closed || first.stop.arrival > 0;
    knots_.back().is_at_rest = first.is_at_rest;
}

/// From the knot before. Slowing to a rest, or starting from one, costs half of its ramp.
double Pace::travel_time(std::size_t to, double seconds_a_unit) const {
    const double steady =
        (knots_[to].stop.distance - knots_[to - 1].stop.distance) * seconds_a_unit;
    const int ramps = (knots_[to - 1].is_at_rest ? 1 : 0) + (knots_[to].is_at_rest ? 1 : 0);
    return steady + ramps * std::min(kRamp, steady) / 2;
}

/// From the arrival at one knot to that at another.
double Pace::stretch_time(std::size_t from, std::size_t to, double seconds_a_unit) const {
    double seconds = 0;
    for (std::size_t i = from; i < to; ++i)
        seconds += knots_[i].stop.hold.value_or(0) + travel_time(i + 1, seconds_a_unit);
    return seconds;
}

/// The seconds a unit with which a camera that reaches `from` at `start` reaches `to` at `end`.
double Pace::fitting_pace(std::size_t from, std::size_t to, double start, double end) const {
    constexpr double kRounding = 1e-9;
    const Knot& goal = knots_[to];
    const double distance = goal.stop.distance - knots_[from].stop.distance;
    const double earliest = start + stretch_time(from, to, 0);
    const bool is_late = end - earliest < (distance > 0 ? kRounding : -kRounding);
    if (is_late && goal.stop.arrival) {
        throw InputError(
            "points[{}] has t = {:g}, but the times and holds before it take until {:g}; give it a "
            "later t",
            goal.index, end, earliest);
    }
    if (distance == 0) return 0;
    if (is_late) {
        throw InputError(
            "the points' times and holds take {:g} s, which leaves no time to reach the end in "
            "{:g} s; shorten them, lengthen the path's or the scene's duration, or give a speed",
            earliest + goal.stop.hold.value_or(0), end + goal.stop.hold.value_or(0));
    }
    double low = 0;
    double high = (end - earliest) / distance;
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = (low + high) / 2;
        (start + stretch_time(from, to, middle) < end ? low : high) = middle;
    }
    return high;
}

double Pace::seconds_at(double speed) const {
    const std::size_t last = knots_.size() - 1;
    std::size_t from = last;
    while (!knots_[from].stop.arrival) --from;
    return knots_[from].stop.arrival.value_or(0) + stretch_time(from, last, 1 / speed) +
           knots_[last].stop.hold.value_or(0);
}

std::vector<double> Pace::arrivals(double seconds) const {
    std::vector<double> times{knots_.front().stop.arrival.value_or(0)};
    for (std::size_t to = 1; to < knots_.size(); ++to) {
        const PathStop& goal = knots_[to].stop;
        if (!goal.arrival && to + 1 < knots_.size()) continue;
        const std::size_t from = times.size() - 1;
        const double end = goal.arrival.value_or(seconds - goal.hold.value_or(0));
        const double pace = fitting_pace(from, to, times.back(), end);
        for (std::size_t i = from; i < to; ++i)
            times.push_back(times.back() + stretch_time(i, i + 1, pace));
        if (goal.arrival || pace > 0) times.back() = end;
    }
    return times;
}

Keyframes Pace::distances(double seconds) const {
    const std::vector<double> times = arrivals(seconds);
    std::vector<PacedSpan> spans;
    for (std::size_t i = 1; i < knots_.size(); ++i) {
        const PathStop& from = knots_[i - 1].stop;
        spans.push_back({{times[i - 1] + from.hold.value_or(0), from.distance},
                         {times[i], knots_[i].stop.distance}});
    }
    const std::size_t count = spans.size();
    const auto speed_at = [&](std::size_t knot) {
        if (knots_[knot].is_at_rest) return 0.0;
        return speed_between(spans[(knot + count - 1) % count], spans[knot % count]);
    };
    constexpr std::size_t kMostSteps = 1'000'000;
    const int steps = std::clamp<std::size_t>(kMostSteps / count, 2, 480);
    Keyframes keys{{0, 0}};
    for (std::size_t i = 0; i < count; ++i)
        add_span(keys, spans[i], speed_at(i), speed_at(i + 1), steps);
    const PathStop& last = knots_.back().stop;
    add_if_later(keys, {times.back() + last.hold.value_or(0), last.distance});
    return keys;
}

Course at_pace(Course steady, double length, const Keyframes& distances) {
    Keyframes clock = distances;
    for (Keyframe& key : clock) key.value = key.value / length * steady.seconds();
    Course paced{.is_closed = steady.is_closed, .is_path = steady.is_path};
    steady.is_closed = false;
    for (const Keyframe& key : with_marks(clock, steady.waypoints))
        paced.waypoints.push_back({key.seconds, steady.position_at(key.value)});
    for (const Keyframe& key : with_marks(clock, steady.angles))
        paced.angles.push_back({key.seconds, value_at(steady.angles, key.value)});
    return paced;
}

}  // namespace rayreel
