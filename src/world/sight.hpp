#pragma once

#include <vector>

#include "base/vectorised.hpp"
#include "world/hits.hpp"
#include "world/line_tree.hpp"

namespace rayreel {

/// How much nearer a short wall counts than a long one: far above rounding, far below a pixel.
constexpr double kMostFavour = 1e-9;

/// What a linedef's depth is multiplied by, so that the shortest of walls in one plane shows.
inline double favour_of(double size) {
    return 1 - kMostFavour * (0.5 + 0.5 / (1 + std::sqrt(size)));
}

/// From `first` to `last`, both included.
struct Rays {
    int first = 0;
    int last = -1;

    bool empty() const { return first > last; }
};

/// The plane of a line, as a viewer faces it.
struct LinePlane {
    LinePlane(const RayFan& fan, Vec2 left, Vec2 right)
        : size(length(right - left)),
          normal(right_of(right - left) * fan.hand() / size),
          distance(dot(fan.origin - left, normal)),
          nearest(std::max(std::min(fan.depth_of(left), fan.depth_of(right)), 0.0) *
                  (1 - kRounding)),
          farthest(std::max(fan.depth_of(left), fan.depth_of(right)) * (1 + kRounding)) {}

    /// Bounded by its ends, a line seen nearly edge-on cannot be rounded to any other depth.
    double depth_along(Vec2 ray) const {
        return bounded(depth_of_plane(ray, distance, normal), nearest, farthest);
    }

    static constexpr double kRounding = 1e-12;
    double size;
    Vec2 normal;
    double distance;
    double nearest;
    double farthest;
};

/// Finds what a fan may see of a tree. Boxes are projected from front to back and skipped where
/// they are hidden, so the time follows what is in sight.
class Sight {
public:
    /// Each ray sees as far as its entry of `reaches`, which may shrink during a visit.
    Sight(const RayFan& fan, const std::vector<double>& reaches)
        : fan_(fan), hand_(fan.hand()), reaches_(reaches) {}

    /// Calls `visit(item, rays)` for each item that one of those rays may meet.
    template <class Item, class Visit>
    void for_each_in(const LineTree<Item>& tree, const Visit& visit) const {
        if (!tree.empty()) descend(tree, tree.root(), {0, fan_.count - 1}, visit);
    }

    /// Positive if the viewer has `a` on the left of `b`.
    double turn(Vec2 a, Vec2 b) const { return cross(a - fan_.origin, b - fan_.origin) * hand_; }

    /// Those of `rays` that pass between the `left` and `right` ends of a line, or through either.
    /// So none slips between walls that share a point.
    Rays covered(Vec2 left, Vec2 right, Rays rays, double slack = 0) const {
        const bool is_left_ahead = fan_.depth_of(left) > 0;
        const bool is_right_ahead = fan_.depth_of(right) > 0;
        if (!is_left_ahead && !is_right_ahead) return {};
        const double from = is_left_ahead ? fan_.place_of(left) - slack : -kEndless;
        const double to = is_right_ahead ? fan_.place_of(right) + slack : kEndless;
        return {static_cast<int>(std::ceil(bounded<double>(from, rays.first, rays.last + 1))),
                static_cast<int>(std::floor(bounded<double>(to, rays.first - 1, rays.last)))};
    }

    /// `rays` less those at either end that do not reach `depth`.
    Rays reaching(double depth, Rays rays) const {
        const double hidden_by = depth * (1 - 2 * kMostFavour);
        while (!rays.empty() && reaches_[rays.first] < hidden_by) ++rays.first;
        while (!rays.empty() && reaches_[rays.last] < hidden_by) --rays.last;
        return rays;
    }

private:
    template <class Item, class Visit>
    void descend(const LineTree<Item>& tree, const LineTree<Item>::Node& node, Rays rays,
                 const Visit& visit) const {
        rays = in_sight(node.bounds, rays);
        if (rays.empty()) return;
        if (node.count > 0) {
            for (const Item& item : tree.held_by(node)) visit(item, rays);
            return;
        }
        const auto remoteness = [&](int child) {
            const Vec2 gap = tree.child(node, child).bounds.nearest_to(fan_.origin) - fan_.origin;
            return dot(gap, gap);
        };
        const int nearer = remoteness(0) <= remoteness(1) ? 0 : 1;
        descend(tree, tree.child(node, nearer), rays, visit);
        descend(tree, tree.child(node, 1 - nearer), rays, visit);
    }

    /// Narrows `rays` from both sides to those that may meet something in `box`.
    Rays in_sight(const Bounds& box, Rays rays) const {
        if (box.nearest_to(fan_.origin) == fan_.origin) return rays;
        const Vec2 ahead = fan_.forward;
        const double nearest = fan_.depth_of(
            {ahead.x > 0 ? box.low.x : box.high.x, ahead.y > 0 ? box.low.y : box.high.y});
        Vec2 left = box.low;
        Vec2 right = box.low;
        for (const Vec2 corner :
             {Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}, box.high}) {
            if (turn(corner, left) > 0) left = corner;
            if (turn(right, corner) > 0) right = corner;
        }
        constexpr double kSlack = 0.01;
        return reaching(nearest, covered(left, right, rays, kSlack));
    }

    const RayFan& fan_;
    double hand_;
    const std::vector<double>& reaches_;
};

}  // namespace rayreel
