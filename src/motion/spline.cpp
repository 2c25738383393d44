#include "motion/spline.hpp"

#include <algorithm>

namespace rayreel {

namespace {

/// The curve from `from` to `to` in Hermite's form.
struct SplineSpan {
    Vec2 from;
    Vec2 to;
    Vec2 leaving;
    Vec2 arriving;

    Vec2 at(double t) const {
        const double rest = 1 - t;
        return from + (to - from) * (t * t * (3 - 2 * t)) +
               (leaving * rest - arriving * t) * (t * rest);
    }

    /// 0 for a straight line, and about 1 for a quarter turn.
    double bend() const {
        const Vec2 chord = to - from;
        return (length(leaving - chord) + length(arriving - chord)) / length(chord);
    }
};

/// Centripetal knots are the square root of a chord apart.
double knot_gap(Vec2 a, Vec2 b) {
    return std::sqrt(length(b - a));
}

Vec2 velocity_at(Vec2 before, Vec2 here, Vec2 after) {
    const double in = knot_gap(before, here);
    const double out = knot_gap(here, after);
    return (here - before) / in - (after - before) / (in + out) + (after - here) / out;
}

SplineSpan span_of(const std::vector<Vec2>& points, std::size_t index, bool is_closed) {
    const std::size_t last = points.size() - 1;
    const Vec2 from = points[index];
    const Vec2 to = points[index + 1];
    const Vec2 before_first = is_closed ? points[last - 1] : from * 2 - to;
    const Vec2 after_last = is_closed ? points[1] : to * 2 - from;
    const double gap = knot_gap(from, to);
    return {from, to, velocity_at(index > 0 ? points[index - 1] : before_first, from, to) * gap,
            velocity_at(from, to, index + 1 < last ? points[index + 2] : after_last) * gap};
}

}  // namespace

std::vector<Vec2> spline_through(const std::vector<Vec2>& points, bool is_closed,
                                 const std::function<bool(const Segment&)>& is_allowed) {
    constexpr double kPiecesInABend = 64;
    constexpr double kMostPieces = 2e6;
    const double most_in_a_span = std::ceil(kMostPieces / points.size());
    std::vector<Vec2> line{points.front()};
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
        const SplineSpan span = span_of(points, index, is_closed);
        const int pieces = std::min(1 + kPiecesInABend * std::sqrt(span.bend()), most_in_a_span);
        const std::size_t size_before = line.size();
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 next = piece == pieces ? span.to : span.at(1.0 * piece / pieces);
            if (!is_allowed({line.back(), next})) {
                line.resize(size_before);
                line.push_back(span.to);
                break;
            }
            line.push_back(next);
        }
    }
    return line;
}

}  // namespace rayreel
