#include "motion/arcs.hpp"

#include <algorithm>

#include "base/maths.hpp"

namespace rayreel {

namespace {

constexpr int kShrinkings = 24;
constexpr double kShrinking = 0.85;

/// A corner with the points before and after it, both of which differ from it.
struct Bend {
    Vec2 before;
    Vec2 at;
    Vec2 after;

    Vec2 in() const { return (at - before) / length(at - before); }
    Vec2 out() const { return (after - at) / length(after - at); }
    /// In degrees, and positive to the right.
    double turn() const { return maths::angle_of({dot(in(), out()), cross(in(), out())}); }
    /// Neither straight on nor straight back.
    bool can_be_rounded() const { return std::abs(turn()) > 0.01 && std::abs(turn()) < 170; }
};

struct RoutePoint {
    Vec2 position;
    /// Whether the line must pass through it.
    bool is_stop = false;
};

class ArcMaker {
public:
    ArcMaker(const ArcShape& shape, Collider& collider) : shape_(shape), collider_(collider) {}

    /// Moves the turn at each stop to a corner before it and one after it.
    std::vector<RoutePoint> swung_wide(const std::vector<RoutePoint>& points, bool is_closed) {
        const std::size_t last = points.size() - 1;
        const Vec2 first = points.front().position;
        const auto seam = is_closed ? swing({points[last - 1].position, first, points[1].position})
                                    : std::nullopt;
        std::vector<RoutePoint> wide{points.front()};
        if (seam) wide.push_back({seam->end});
        const Vec2 goal = seam ? seam->start : points[last].position;
        for (std::size_t i = 1; i < last; ++i) {
            const Vec2 next = i + 1 < last ? points[i + 1].position : goal;
            const auto way = points[i].is_stop
                                 ? swing({wide.back().position, points[i].position, next})
                                 : std::nullopt;
            if (way) wide.push_back({way->start});
            wide.push_back(points[i]);
            if (way) wide.push_back({way->end});
        }
        if (seam) wide.push_back({seam->start});
        wide.push_back(points.back());
        return wide;
    }

    std::vector<Vec2> rounded(const std::vector<RoutePoint>& points) {
        constexpr double kMostPieces = 2e6;
        const int most_in_an_arc = std::ceil(kMostPieces / points.size());
        std::vector<double> cuts(points.size());
        const auto bend_at = [&](std::size_t i) {
            return Bend{points[i - 1].position, points[i].position, points[i + 1].position};
        };
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            if (!points[i].is_stop && bend_at(i).can_be_rounded())
                cuts[i] = cut_for(bend_at(i).turn(), shape_.least_cut);
        }
        std::vector<Vec2> line{points.front().position};
        for (std::size_t i = 1; i + 1 < points.size(); ++i) {
            const Bend bend = bend_at(i);
            if (cuts[i] == 0) {
                line.push_back(bend.at);
                continue;
            }
            // Two corners share the straight between them in proportion to their needs.
            const double share =
                std::min({1.0, length(bend.at - bend.before) / (cuts[i - 1] + cuts[i]),
                          length(bend.after - bend.at) / (cuts[i] + cuts[i + 1])});
            // A gap between two arcs keeps rounding from turning the line back.
            const std::vector<Vec2> arc = widest_arc(bend, 0.999 * share * cuts[i], most_in_an_arc);
            line.append_range(arc);
        }
        line.push_back(points.back().position);
        return line;
    }

private:
    /// How far before a corner its arc starts.
    double cut_for(double turn, double least) const {
        return std::max(shape_.radius * maths::slope(std::abs(turn) / 2), least);
    }

    /// From the nearest wall, up to the clearance.
    double room_along(const std::vector<Vec2>& line) {
        double room = shape_.clearance;
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Segment piece{line[i - 1], line[i]};
            for (const Segment& face : collider_.faces_near(piece, shape_.clearance))
                room = std::min(room, distance_between(piece, face));
        }
        return room;
    }

    bool may_replace(const std::vector<Vec2>& sharp, const std::vector<Vec2>& round) {
        return room_along(round) > 0.99 * room_along(sharp);
    }

    /// A straight through the corner, halfway between its two directions.
    std::optional<Segment> swing(const Bend& bend) {
        if (!bend.can_be_rounded()) return std::nullopt;
        const Vec2 along = (bend.in() + bend.out()) / length(bend.in() + bend.out());
        // Swinging out adds to the half of the turn that each new corner takes.
        double reach =
            std::min({cut_for(0.6 * bend.turn(), shape_.least_cut / 2),
                      length(bend.at - bend.before) / 3, length(bend.after - bend.at) / 3});
        for (int tries = 0; tries < kShrinkings; ++tries, reach *= kShrinking) {
            const Segment way{bend.at - along * reach, bend.at + along * reach};
            if (may_replace({bend.before, bend.at}, {bend.before, way.start, bend.at}) &&
                may_replace({bend.at, bend.after}, {bend.at, way.end, bend.after}))
                return way;
        }
        return std::nullopt;
    }

    static std::vector<Vec2> arc_of(const Bend& bend, double cut, int most_pieces) {
        // Coarser pieces make the rate of the turn ripple.
        constexpr double kDegreesInAPiece = 0.5;
        const double turn = bend.turn();
        const Vec2 start = bend.at - bend.in() * cut;
        // Negative for a turn to the left.
        const double radius = cut / maths::slope(turn / 2);
        const int pieces = std::min<int>(std::ceil(std::abs(turn) / kDegreesInAPiece), most_pieces);
        std::vector<Vec2> arc;
        for (int piece = 0; piece <= pieces; ++piece) {
            const Vec2 turned = maths::direction(turn * piece / pieces);
            arc.push_back(start +
                          (bend.in() * turned.y + right_of(bend.in()) * (1 - turned.x)) * radius);
        }
        return arc;
    }

    std::vector<Vec2> widest_arc(const Bend& bend, double cut, int most_pieces) {
        // The chords of a rough arc lie nearer to the wall that it goes round.
        constexpr int kPiecesToTry = 16;
        for (int tries = 0; tries < kShrinkings; ++tries, cut *= kShrinking) {
            const std::vector<Vec2> arc = arc_of(bend, cut, std::min(kPiecesToTry, most_pieces));
            if (may_replace({arc.front(), bend.at, arc.back()}, arc))
                return arc_of(bend, cut, most_pieces);
        }
        return {bend.at};
    }

    ArcShape shape_;
    Collider& collider_;
};

}  // namespace

std::vector<Vec2> joined_by_arcs(const std::vector<std::vector<Vec2>>& legs, bool is_closed,
                                 const ArcShape& shape, Collider& collider) {
    std::vector<RoutePoint> points{{legs.front().front(), true}};
    for (const std::vector<Vec2>& leg : legs) {
        for (const Vec2 point : leg) {
            if (length(point - points.back().position) >= 1e-9) points.push_back({point});
        }
        points.back().is_stop = true;
    }
    if (points.size() < 2) return {points.front().position};
    ArcMaker maker(shape, collider);
    return maker.rounded(maker.swung_wide(points, is_closed));
}

}  // namespace rayreel
