#pragma once

#include <cstdint>
#include <vector>

#include "world/grid.hpp"
#include "world/hits.hpp"
#include "world/linedefs.hpp"
#include "world/open_squares.hpp"
#include "world/surface.hpp"

namespace rayreel {

/// All the walls. Immutable, so any number of threads may use one.
class Map {
public:
    /// `surfaces` starts with two blank entries, for kNoWall and kPlainWall.
    Map(Grid grid, std::vector<Linedef> linedefs, std::vector<Surface> surfaces,
        double wall_height);

    const Grid& grid() const { return grid_; }
    const Linedefs& linedefs() const { return linedefs_; }
    const std::vector<Surface>& surfaces() const { return surfaces_; }
    double wall_height() const { return wall_height_; }
    /// The side of the floor's and the ceiling's texture: a cell, or with no grid the walls'
    /// height.
    double tile_size() const { return grid_.cells.empty() ? wall_height_ : 1; }
    bool is_gray() const { return is_gray_; }
    std::uint64_t digest() const { return digest_; }
    Bounds bounds() const;

    /// Replaces `hits` with the nearest wall along each ray.
    void cast(const RayFan& fan, Hits& hits) const;

    /// Replaces `walls` with at least the linedefs and the faces of cells within `reach` of `way`.
    void walls_near(const Segment& way, double reach, std::vector<Segment>& walls) const;

private:
    Grid grid_;
    OpenSquares open_squares_;
    std::vector<Surface> surfaces_;
    Linedefs linedefs_;
    double wall_height_;
    bool is_gray_;
    std::uint64_t digest_;
};

}  // namespace rayreel
