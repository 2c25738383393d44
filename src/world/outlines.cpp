#include "world/outlines.hpp"

#include <utility>

#include "base/errors.hpp"

namespace rayreel {
namespace {

using Edge = Outlines::Edge;

std::vector<Edge> edges_of(const std::vector<Vec2>& points) {
    std::vector<Edge> edges;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        const Segment line{points[i], points[(i + 1) % points.size()]};
        if (line.start != line.end) edges.push_back({line, i});
    }
    return edges;
}

bool lies_on(Vec2 point, const Segment& line) {
    return distance_between(point, line) < tolerance_at(point);
}

/// Where two lines cross away from the ends of both.
std::optional<Vec2> inner_crossing(const Segment& a, const Segment& b) {
    const auto share = crossing(a, b);
    if (!share || lies_on(a.start, b) || lies_on(a.end, b) || lies_on(b.start, a) ||
        lies_on(b.end, a))
        return std::nullopt;
    // Rounding makes one point of several crossings in one place, and upright lines stay upright.
    Vec2 point = a.at(*share);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        point.*axis = std::round(point.*axis * 0x1p36) * 0x1p-36;
        for (const Segment& line : {a, b}) {
            if (line.start.*axis == line.end.*axis) point.*axis = line.start.*axis;
        }
    }
    return point;
}

/// Whether `way` passes `edge`, as told by the rays that go east from the way's ends and by the
/// edge's ends between them. The edges at a corner agree on it, so rounding never adds up.
bool passes(const Segment& way, const Segment& edge) {
    const auto meets_ray = [&](Vec2 from) { return x_at_row(edge, from.y) > from.x; };
    const auto is_between_rays = [&](Vec2 corner) {
        return (corner.y <= way.start.y) != (corner.y <= way.end.y) &&
               corner.x > way.at((corner.y - way.start.y) / way.along().y).x;
    };
    return (meets_ray(way.start) != meets_ray(way.end)) !=
           (is_between_rays(edge.start) != is_between_rays(edge.end));
}

struct Cut {
    std::uint32_t line;
    double place;
    Vec2 point;

    friend auto operator<=>(const Cut&, const Cut&) = default;
};

/// Each line's ends, and the points at which one of the first `movable` lines meets it.
std::vector<Cut> cuts_in(const std::vector<Edge>& lines, std::size_t movable) {
    std::vector<Cut> cuts;
    const auto cut = [&](const Edge& edge, Vec2 point) {
        cuts.push_back({edge.index, dot(point - edge.line.start, edge.line.along()), point});
        check_boundary_count(cuts.size() / 2);
    };
    const auto cut_at_ends = [&](const Edge& edge, const Segment& other) {
        for (const Vec2 end : {other.start, other.end}) {
            const double from_ends =
                std::min(length(end - edge.line.start), length(end - edge.line.end));
            if (from_ends >= tolerance_at(end) && lies_on(end, edge.line)) cut(edge, end);
        }
    };
    const LineTree<Edge> tree(lines);
    for (const Edge& edge : lines) {
        cut(edge, edge.line.start);
        cut(edge, edge.line.end);
        if (edge.index >= movable) continue;
        tree.for_each_near(edge.line, 2 * tolerance_at(edge.line.start), [&](const Edge& other) {
            if (other.index <= edge.index) return;
            cut_at_ends(edge, other.line);
            cut_at_ends(other, edge.line);
            if (const auto point = inner_crossing(edge.line, other.line)) {
                cut(edge, *point);
                cut(other, *point);
            }
        });
    }
    std::ranges::sort(cuts);
    return cuts;
}

}  // namespace

void check_boundary_count(std::size_t count) {
    if (count <= limits::kBoundaries) return;
    throw InputError(
        "more edges between areas than the limit of {}; under a sky, those of wall cells count too",
        limits::kBoundaries);
}

void check_outline(const std::vector<Vec2>& points) {
    const LineTree<Edge> edges(edges_of(points));
    double twice_area = 0;
    for (const Edge& edge : edges.all()) {
        twice_area += cross(edge.line.start - points[0], edge.line.end - points[0]);
        edges.for_each_near(edge.line, 0, [&](const Edge& other) {
            const auto point = inner_crossing(edge.line, other.line);
            if (!point || other.index <= edge.index) return;
            throw InputError(
                "the outline crosses itself at ({:g}, {:g}), between the edges from points[{}] and "
                "points[{}]",
                point->x, point->y, edge.index, other.index);
        });
    }
    if (twice_area == 0) throw InputError("the outline encloses nothing, or crosses itself");
}

Outlines::Outlines(const std::vector<Outline>& outlines) {
    std::vector<Edge> edges;
    for (const Outline& outline : outlines) {
        for (const Edge& edge : edges_of(outline.points))
            edges.push_back({edge.line, static_cast<std::uint32_t>(areas_.size())});
        areas_.push_back(outline.area);
    }
    edges_ = LineTree<Edge>(std::move(edges));
    here_ = edges_.root().bounds.padded(1).low;
}

std::optional<AreaId> Outlines::area_at(Vec2 point) {
    const Segment way{std::exchange(here_, point), point};
    edges_.for_each_near(way, 0, [&](const Edge& edge) {
        if (passes(way, edge.line) && around_.erase(edge.index) == 0) around_.insert(edge.index);
    });
    return around_.empty() ? std::nullopt : std::optional(areas_[*around_.rbegin()]);
}

std::vector<Edge> Outlines::pieces_with(const std::vector<Boundary>& others) const {
    std::vector<Edge> lines;
    const auto add = [&](const Segment& line) {
        lines.push_back({line, static_cast<std::uint32_t>(lines.size())});
    };
    for (const Edge& edge : edges_.all()) add(edge.line);
    const std::size_t own = lines.size();
    for (const Boundary& other : others) add(other.line);

    const std::vector<Cut> cuts = cuts_in(lines, own);
    std::vector<Edge> pieces;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const auto [start, end] = std::minmax(cuts[i - 1].point, cuts[i].point);
        if (cuts[i - 1].line == cuts[i].line && start != end) pieces.push_back({{start, end}});
    }
    std::ranges::sort(pieces, {}, &Edge::line);
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    return LineTree<Edge>(std::move(pieces)).all();
}

}  // namespace rayreel
