#include "world/linedef_cast.hpp"

#include <algorithm>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// How much nearer a short wall counts than a long one: far above rounding, far below a pixel.
constexpr double kMostFavour = 1e-9;

/// From `first` to `last`, both included.
struct Rays {
    int first = 0;
    int last = -1;

    bool empty() const { return first > last; }
};

struct Candidate {
    Rays rays;
    Vec2 normal;
    double distance = 0;
    Interval depths;
    double favour = 1;
    std::uint32_t face = 0;
};

/// Returns whether the wall won any ray.
RAYREEL_VECTORISED bool contest(RayFan fan, Candidate wall, double* __restrict ranks,
                                double* __restrict depths, std::uint32_t* __restrict faces) {
    int won = 0;
    for (int ray = wall.rays.first; ray <= wall.rays.last; ++ray) {
        const double depth = bounded(depth_of_plane(fan.ray(ray), wall.distance, wall.normal),
                                     wall.depths.from, wall.depths.to);
        const double rank = depth * wall.favour;
        const double best = ranks[ray];
        const double old_depth = depths[ray];
        const std::uint32_t old_face = faces[ray];
        depths[ray] = rank < best ? depth : old_depth;
        faces[ray] = rank < best ? wall.face : old_face;
        ranks[ray] = at_most(rank, best);
        won += rank < best ? 1 : 0;
    }
    return won > 0;
}

class Projector {
public:
    Projector(const Linedefs& linedefs, const RayFan& fan, Hits& hits)
        : linedefs_(linedefs), fan_(fan), hits_(hits) {
        hits.ranks = hits.depths;
    }

    void visit(const Linedefs::Node& node, Rays rays) {
        rays = in_sight(node.bounds, rays);
        if (rays.empty()) return;
        if (node.count > 0) {
            for (const Linedef& wall : linedefs_.held_by(node)) project(wall, rays);
            return;
        }
        const auto remoteness = [&](int child) {
            const Vec2 gap =
                linedefs_.child(node, child).bounds.nearest_to(fan_.origin) - fan_.origin;
            return dot(gap, gap);
        };
        const int nearer = remoteness(0) <= remoteness(1) ? 0 : 1;
        visit(linedefs_.child(node, nearer), rays);
        visit(linedefs_.child(node, 1 - nearer), rays);
    }

private:
    /// Those of `rays` between two places on the screen. A ray on either place counts, so none
    /// slips between walls that share a point.
    static Rays between(double left, double right, Rays rays) {
        return {static_cast<int>(std::ceil(bounded<double>(left, rays.first, rays.last + 1))),
                static_cast<int>(std::floor(bounded<double>(right, rays.first - 1, rays.last)))};
    }

    /// Narrows `rays` from both sides to those that may meet something in `box`.
    Rays in_sight(const Bounds& box, Rays rays) const {
        const Vec2 eye = fan_.origin;
        if (box.nearest_to(eye) == eye) return rays;
        const Vec2 ahead = fan_.forward;
        const double nearest = fan_.depth_of(
            {ahead.x > 0 ? box.low.x : box.high.x, ahead.y > 0 ? box.low.y : box.high.y});
        Vec2 left = box.low;
        Vec2 right = box.low;
        for (const Vec2 corner :
             {Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}, box.high}) {
            if (cross(corner - eye, left - eye) > 0) left = corner;
            if (cross(right - eye, corner - eye) > 0) right = corner;
        }
        constexpr double kSlack = 0.01;
        rays = covered(left, right, rays, kSlack);
        const double hidden_by = nearest * (1 - 2 * kMostFavour);
        while (!rays.empty() && hits_.ranks[rays.first] < hidden_by) ++rays.first;
        while (!rays.empty() && hits_.ranks[rays.last] < hidden_by) --rays.last;
        return rays;
    }

    /// Those of `rays` that pass between the viewer's `left` and `right` ends of a wall.
    Rays covered(Vec2 left, Vec2 right, Rays rays, double slack = 0) const {
        const bool is_left_ahead = fan_.depth_of(left) > 0;
        const bool is_right_ahead = fan_.depth_of(right) > 0;
        if (!is_left_ahead && !is_right_ahead) return {};
        return between(is_left_ahead ? fan_.place_of(left) - slack : -kEndless,
                       is_right_ahead ? fan_.place_of(right) + slack : kEndless, rays);
    }

    void project(const Linedef& wall, Rays rays) {
        auto [left, right] = wall.line;
        const double turn = cross(left - fan_.origin, right - fan_.origin);
        if (turn == 0) return;
        if (turn < 0) std::swap(left, right);
        rays = covered(left, right, rays);
        if (rays.empty()) return;

        const double size = length(right - left);
        const Vec2 normal = right_of(right - left) / size;
        const auto [near, far] = std::minmax({fan_.depth_of(left), fan_.depth_of(right)});
        // Bounded by its ends, a wall seen nearly edge-on cannot be rounded to any other depth.
        const Candidate candidate{rays,
                                  normal,
                                  dot(fan_.origin - left, normal),
                                  {std::max(near, 0.0) * (1 - kRounding), far * (1 + kRounding)},
                                  1 - kMostFavour * (0.5 + 0.5 / (1 + std::sqrt(size))),
                                  hits_.add({normal, left, wall.surface})};
        if (!contest(fan_, candidate, hits_.ranks.data(), hits_.depths.data(),
                     hits_.face_of_ray.data())) {
            hits_.faces.pop_back();
        }
    }

    static constexpr double kRounding = 1e-12;

    const Linedefs& linedefs_;
    const RayFan& fan_;
    Hits& hits_;
};

}  // namespace

void cast(const Linedefs& linedefs, const RayFan& fan, Hits& hits) {
    if (!linedefs.empty())
        Projector(linedefs, fan, hits).visit(linedefs.root(), {0, fan.count - 1});
}

}  // namespace rayreel
