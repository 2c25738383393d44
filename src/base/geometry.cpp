#include "base/geometry.hpp"

namespace rayreel {

std::optional<Interval> Bounds::clip(const Segment& segment, Interval part) const {
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double start = segment.start.*axis;
        const double along = segment.end.*axis - start;
        if (along == 0) {
            if (start < low.*axis || start > high.*axis) return std::nullopt;
            continue;
        }
        const double at_low = (low.*axis - start) / along;
        const double at_high = (high.*axis - start) / along;
        part = {std::max(part.from, along > 0 ? at_low : at_high),
                std::min(part.to, along > 0 ? at_high : at_low)};
    }
    return part.from <= part.to ? std::optional(part) : std::nullopt;
}

Vec2 nearest_on(const Segment& segment, Vec2 point) {
    const Vec2 along = segment.along();
    const double squared = dot(along, along);
    const double share = squared > 0 ? dot(point - segment.start, along) / squared : 0;
    return segment.at(std::clamp(share, 0.0, 1.0));
}

double distance_between(Vec2 point, const Segment& segment) {
    return length(point - nearest_on(segment, point));
}

double distance_between(const Segment& a, const Segment& b) {
    if (crossing(a, b)) return 0;
    return std::min({distance_between(a.start, b), distance_between(a.end, b),
                     distance_between(b.start, a), distance_between(b.end, a)});
}

std::optional<double> x_at_row(const Segment& line, double y) {
    const auto [upper, lower] =
        std::minmax(line.start, line.end, [](Vec2 a, Vec2 b) { return a.y < b.y; });
    if (y < upper.y || y >= lower.y) return std::nullopt;
    return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
}

std::optional<double> crossing(const Segment& way, const Segment& wall) {
    // Each point's side is worked out from that point alone, so nothing slips through a joint.
    const auto side = [](const Segment& line, Vec2 point) {
        return cross(line.along(), point - line.start);
    };
    const double before = side(wall, way.start);
    const double after = side(wall, way.end);
    if (before == after || before * after > 0 || side(way, wall.start) * side(way, wall.end) > 0) {
        return std::nullopt;
    }
    return before / (before - after);
}

}  // namespace rayreel
