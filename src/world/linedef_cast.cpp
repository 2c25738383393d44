#include "world/linedef_cast.hpp"

#include "world/sight.hpp"

namespace rayreel {
namespace {

/// Returns whether the wall won any ray.
RAYREEL_VECTORISED bool contest(RayFan fan, Rays rays, LinePlane wall, std::uint32_t face,
                                double* __restrict ranks, double* __restrict depths,
                                std::uint32_t* __restrict faces) {
    const double favour = favour_of(wall.size);
    int won = 0;
    for (int ray = rays.first; ray <= rays.last; ++ray) {
        const double depth = wall.depth_along(fan.ray(ray));
        const double rank = depth * favour;
        const double best = ranks[ray];
        const double old_depth = depths[ray];
        const std::uint32_t old_face = faces[ray];
        depths[ray] = rank < best ? depth : old_depth;
        faces[ray] = rank < best ? face : old_face;
        ranks[ray] = at_most(rank, best);
        won += rank < best ? 1 : 0;
    }
    return won > 0;
}

}  // namespace

void cast(const Linedefs& linedefs, const RayFan& fan, Hits& hits) {
    if (linedefs.empty()) return;
    hits.ranks = hits.depths;
    const Sight sight(fan, hits.ranks);
    sight.for_each_in(linedefs, [&](const Linedef& wall, Rays rays) {
        auto [left, right] = wall.line;
        const double turn = sight.turn(left, right);
        if (turn == 0 || wall.is_see_through) return;
        if (turn < 0) std::swap(left, right);
        rays = sight.covered(left, right, rays);
        if (rays.empty()) return;
        const LinePlane plane(fan, left, right);
        if (!contest(fan, rays, plane, hits.add({plane.normal, left, wall.surface}),
                     hits.ranks.data(), hits.depths.data(), hits.face_of_ray.data())) {
            hits.faces.pop_back();
        }
    });
}

}  // namespace rayreel
