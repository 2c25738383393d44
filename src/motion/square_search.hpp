#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/collision.hpp"

namespace rayreel {

/// Finds short ways in any map by A* between the centres of a quadtree's squares, which are small
/// along obstacles and large in the open. Squares are split only where a search comes.
class SquareSearch {
public:
    /// Ways stay within `box`, and a stretch nearer than `radius` to an obstacle counts as longer.
    SquareSearch(Collider& collider, const Bounds& box, double radius);

    /// The points on the way between two others, or nothing if there is no way.
    std::optional<std::vector<Vec2>> way(Vec2 from, Vec2 to);

private:
    using Index = std::uint32_t;

    struct Square {
        Vec2 centre;
        double half = 0;
        /// Those of `lists_` that are within the radius of it.
        Index first = 0;
        Index end = 0;
        bool is_leaf = false;
        /// The first of four, or 0 until it is split.
        Index children = 0;
        /// Of its centre, up to the radius. Negative until a search comes.
        double clearance = -1;

        /// The search that the rest belong to.
        Index search = 0;
        bool is_done = false;
        /// 0 for a start.
        Index previous = 0;
        double cost = 0;

        Bounds box(double margin) const { return Bounds{centre, centre}.padded(half + margin); }
    };

    void split(Index index);
    /// Adds the leaves under `index` that overlap the square around `centre`.
    void find_leaves(Index index, Vec2 centre, double half, std::vector<Index>& leaves);
    /// The leaves near `point`, and so its ways in and out.
    std::vector<Index> leaves_around(Vec2 point);
    double clearance_of(Square& square) const;
    bool is_stopped(const Square& square, const Segment& way) const;
    /// Endless if there is no such step.
    double cost_of_step(Square& from, Square& to) const;

    Collider& collider_;
    double radius_;
    double least_side_;
    std::vector<Obstacle> obstacles_;
    std::vector<Index> lists_;
    std::vector<Square> squares_;
    Index search_ = 0;
};

}  // namespace rayreel
