#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

namespace rayreel {

/// An index into the map's surfaces.
using SurfaceId = std::uint32_t;
/// The surface of open floor, where there is no wall.
constexpr SurfaceId kNoWall = 0;
/// The surface of a wall that has none of its own.
constexpr SurfaceId kPlainWall = 1;

/// Rays from one point through evenly spaced points of the camera plane, left to right.
struct RayFan {
    Vec2 origin;
    Vec2 forward;  ///< A unit vector.
    Vec2 plane;    ///< From the middle of the view to its right edge, at depth 1.
    int count = 0;
    double left = 1;  ///< How many `plane`s the first ray lies left of the middle.

    /// Not a unit vector: a multiple of it is a depth along `forward`.
    Vec2 ray(int index) const { return forward + plane * (2.0 * index / count - left); }

    /// 1 where y runs down the page, so that `right_of` is the viewer's right, and else -1.
    double hand() const { return cross(forward, plane) < 0 ? -1 : 1; }
    /// The gap between neighbouring rays at depth 1.
    double spacing() const { return 2 * length(plane) / count; }
    double depth_of(Vec2 point) const { return dot(point - origin, forward); }
    /// The index, whole or not, of the ray through a point of positive depth.
    double place_of(Vec2 point) const {
        return (dot(point - origin, plane) / (depth_of(point) * dot(plane, plane)) + left) * count /
               2;
    }
};

/// The depth at which a ray meets a plane that faces it from `distance` away.
inline double depth_of_plane(Vec2 ray, double distance, Vec2 normal) {
    return distance / -dot(ray, normal);
}

/// A flat piece of wall, as seen from one side.
struct Face {
    Vec2 normal;  ///< A unit vector, towards the viewer.
    Vec2 anchor;  ///< Where the left edge of its texture lies.
    SurfaceId surface = kNoWall;

    friend bool operator==(const Face&, const Face&) = default;
};

/// What each ray of a fan meets first. A ray that meets nothing has an endless depth, and face 0.
struct Hits {
    std::vector<double> depths;
    std::vector<std::uint32_t> face_of_ray;
    std::vector<Face> faces;
    std::vector<double> ranks;  ///< Scratch memory of the linedef cast.

    void reset(int rays) {
        depths.assign(rays, kEndless);
        face_of_ray.assign(rays, 0);
        faces.assign(1, Face{});
    }

    std::uint32_t add(const Face& face) {
        faces.push_back(face);
        return faces.size() - 1;
    }
};

}  // namespace rayreel
