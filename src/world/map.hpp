#pragma once

#include <cstdint>
#include <vector>

#include "world/grid.hpp"
#include "world/hits.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// The surface of a wall that has none of its own.
constexpr SurfaceId kPlainWall = 1;

/// All the walls. Immutable, so any number of threads may use one.
class Map {
public:
    /// `surfaces` starts with two blank entries, for kNoWall and kPlainWall.
    Map(Grid grid, std::vector<Surface> surfaces);

    const Grid& grid() const { return grid_; }
    const Surface& surface(SurfaceId id) const { return surfaces_[id]; }
    bool is_gray() const { return is_gray_; }
    std::uint64_t digest() const { return digest_; }

    /// Replaces `hits` with the nearest wall along each ray.
    void cast(const RayFan& fan, Hits& hits) const;

private:
    Grid grid_;
    std::vector<Surface> surfaces_;
    bool is_gray_;
    std::uint64_t digest_;
};

}  // namespace rayreel
