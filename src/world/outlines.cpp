#include "world/outlines.hpp"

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
    std::vector<Edge> boxes;
    for (const Outline& outline : outlines) {
        const Bounds box = edges_.emplace_back(edges_of(outline.points)).root().bounds;
        boxes.push_back({{box.low, box.high}, static_cast<std::uint32_t>(areas_.size())});
        areas_.push_back(outline.area);
    }
    boxes_ = LineTree<Edge>(std::move(boxes));
}

std::optional<AreaId> Outlines::area_at(Vec2 point) const {
    std::vector<std::uint32_t> around;
    boxes_.for_each_near({point, point}, 0, [&](const Edge& box) {
        if (Bounds{box.line.start, box.line.end}.nearest_to(point) == point)
            around.push_back(box.index);
    });
    // Of many that nest, the last few decide.
    for (std::ranges::make_heap(around); !around.empty(); around.pop_back()) {
        std::ranges::pop_heap(around);
        const LineTree<Edge>& edges = edges_[around.back()];
        bool is_inside = false;
        edges.for_each_near({point, {edges.root().bounds.high.x + 1, point.y}}, 0,
                            [&](const Edge& edge) {
                                if (x_at_row(edge.line, point.y) > point.x) is_inside = !is_inside;
                            });
        if (is_inside) return areas_[around.back()];
    }
    return std::nullopt;
}

std::vector<Segment> Outlines::pieces_with(const std::vector<Boundary>& others) const {
    std::vector<Edge> lines;
    const auto add = [&](const Segment& line) {
        lines.push_back({line, static_cast<std::uint32_t>(lines.size())});
    };
    for (const auto& tree : edges_) {
        for (const Edge& edge : tree.all()) add(edge.line);
    }
    const std::size_t own = lines.size();
    for (const Boundary& other : others) add(other.line);

    const std::vector<Cut> cuts = cuts_in(lines, own);
    std::vector<Segment> pieces;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const auto [start, end] = std::minmax(cuts[i - 1].point, cuts[i].point);
        if (cuts[i - 1].line == cuts[i].line && start != end) pieces.push_back({start, end});
    }
    std::ranges::sort(pieces);
    pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
    return pieces;
}

}  // namespace rayreel
