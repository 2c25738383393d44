#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "world/hits.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// A wall of no thickness, seen from both sides.
struct Linedef {
    Segment line;
    SurfaceId surface = kPlainWall;
};

/// Linedefs in a tree of bounding boxes. Neither their order in the scene nor which end comes
/// first has any effect on it.
class Linedefs {
public:
    /// A leaf holds `count` linedefs from `first`. Any other node has children at `first` and
    /// after.
    struct Node {
        Bounds bounds;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// Drops those of no length.
    Linedefs(std::vector<Linedef> linedefs, std::span<const Surface> surfaces);

    bool empty() const { return linedefs_.empty(); }
    const std::vector<Linedef>& all() const { return linedefs_; }

    const Node& root() const { return nodes_[0]; }
    const Node& child(const Node& node, int which) const { return nodes_[node.first + which]; }
    std::span<const Linedef> held_by(const Node& leaf) const {
        return {&linedefs_[leaf.first], leaf.count};
    }

    /// Adds to `walls` at least those within `reach` of `way`.
    void collect_near(const Segment& way, double reach, std::vector<Segment>& walls) const;

private:
    Node build(std::span<Linedef> linedefs, std::span<const Surface> surfaces);
    void collect(const Node& node, const Segment& way, double reach,
                 std::vector<Segment>& walls) const;

    std::vector<Linedef> linedefs_;
    std::vector<Node> nodes_;
};

}  // namespace rayreel
