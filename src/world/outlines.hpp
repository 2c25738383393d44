#pragma once

#include <optional>
#include <set>
#include <vector>

#include "world/map_parts.hpp"

namespace rayreel {

/// Throws an InputError if an outline crosses itself, or encloses nothing.
void check_outline(const std::vector<Vec2>& points);

/// Outlines that may nest, touch and cross.
class Outlines {
public:
    struct Edge {
        Segment line;
        std::uint32_t index = 0;

        friend bool operator==(const Edge&, const Edge&) = default;
    };

    explicit Outlines(const std::vector<Outline>& outlines);

    /// That of the last outline that holds `point`. It costs as much as there are edges between
    /// this point and the one before.
    std::optional<AreaId> area_at(Vec2 point);

    /// Their edges and `others`, which do not cross each other, cut wherever they meet, and each
    /// piece once, in an order that keeps neighbours together. Throws an InputError past the limit.
    std::vector<Edge> pieces_with(const std::vector<Boundary>& others) const;

private:
    std::vector<AreaId> areas_;
    /// Each has the index of its outline.
    LineTree<Edge> edges_;
    /// The point that was last asked about, and the outlines that hold it.
    Vec2 here_;
    std::set<std::uint32_t> around_;
};

/// Points nearer to each other than this, around `point`, count as one.
inline double tolerance_at(Vec2 point) {
    return 1e-9 + 1e-12 * (std::abs(point.x) + std::abs(point.y));
}

/// Throws an InputError if `count` lines between areas are past the limit.
void check_boundary_count(std::size_t count);

}  // namespace rayreel
