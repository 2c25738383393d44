#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "base/limits.hpp"
#include "base/vec2.hpp"

namespace rayreel {

constexpr double kEndless = std::numeric_limits<double>::infinity();

/// False for NaN too.
inline bool is_within_limits(Vec2 point) {
    return std::abs(point.x) <= limits::kCoordinate && std::abs(point.y) <= limits::kCoordinate;
}

struct Segment {
    Vec2 start;
    Vec2 end;

    Vec2 along() const { return end - start; }
    Vec2 at(double share) const { return start + along() * share; }

    friend auto operator<=>(const Segment&, const Segment&) = default;
};

/// Part of a segment, as shares of its length, or a range of heights.
struct Interval {
    double from = 0;
    double to = 1;
};

/// An upright rectangle. It starts empty.
struct Bounds {
    Vec2 low{kEndless, kEndless};
    Vec2 high{-kEndless, -kEndless};

    bool empty() const { return low.x > high.x; }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) / 2; }
    Bounds padded(double margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }

    void include(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    Vec2 nearest_to(Vec2 point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
    }

    /// What is left of `part` of the line through `segment` inside the rectangle.
    std::optional<Interval> clip(const Segment& segment, Interval part = {}) const;
};

/// What lies between two lines that run `along`. It starts empty.
struct Slab {
    Vec2 along;
    Interval across{kEndless, -kEndless};

    void include(Vec2 point) {
        const double place = cross(along, point);
        across = {std::min(across.from, place), std::max(across.to, place)};
    }
};

/// What lies within some reach of a segment, and a little more for rounding.
class Corridor {
public:
    Corridor(const Segment& way, double reach) : way_(way), reach_(reach + kRounding) {
        box_.include(way.start);
        box_.include(way.end);
        box_ = box_.padded(reach_);
    }

    /// True if `box` meets it, and for some boxes that come close.
    bool may_meet(const Bounds& box) const {
        if (box.low.x > box_.high.x || box.high.x < box_.low.x || box.low.y > box_.high.y ||
            box.high.y < box_.low.y)
            return false;
        const Vec2 half = box.size() / 2;
        const Vec2 along = way_.along();
        return std::abs(cross(along, box.centre() - way_.start)) <=
               margin_across(along) + std::abs(along.x) * half.y + std::abs(along.y) * half.x;
    }

    bool may_meet(const Slab& slab) const {
        const double start = cross(slab.along, way_.start);
        const double end = cross(slab.along, way_.end);
        const double margin = margin_across(slab.along);
        return std::min(start, end) <= slab.across.to + margin &&
               std::max(start, end) >= slab.across.from - margin;
    }

private:
    static constexpr double kRounding = 1e-6;

    /// At least the reach, times the length of `along`.
    double margin_across(Vec2 along) const {
        return reach_ * (std::abs(along.x) + std::abs(along.y));
    }

    Segment way_;
    double reach_;
    Bounds box_;
};

Vec2 nearest_on(const Segment& segment, Vec2 point);
double distance_between(Vec2 point, const Segment& segment);
double distance_between(const Segment& a, const Segment& b);

/// Where `line` crosses the row `y`. Only its upper end counts as on it, so that a row through a
/// corner of an outline crosses that outline as often as a row just below does.
std::optional<double> x_at_row(const Segment& line, double y);

/// The share of `way` at which it crosses or touches `wall`. Parallel segments never cross.
std::optional<double> crossing(const Segment& way, const Segment& wall);

}  // namespace rayreel
