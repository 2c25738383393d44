#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/light.hpp"
#include "render/projection.hpp"
#include "world/hits.hpp"

namespace rayreel {

/// A flat piece of the world that is in sight. Heights are in walls' heights.
struct Patch {
    enum class Kind { kSky, kFloor, kCeiling, kWall };

    Kind kind = Kind::kSky;
    const Surface* surface = nullptr;
    /// The surface's, or the tint.
    Rgb colour;
    Exposure exposure;
    /// Of a plane, or where a wall's texture has a seam.
    double height = 0;
    /// Of a wall: a unit vector towards the viewer, where its texture's left edge lies, and from
    /// where up to where it reaches.
    Vec2 normal;
    Vec2 anchor;
    Interval extent;

    bool is_plane() const { return kind == Kind::kFloor || kind == Kind::kCeiling; }
};

/// Part of one ray's column that shows one patch, from the edge `top` down to the next band.
struct Band {
    std::int32_t top = 0;
    std::uint32_t patch = 0;
    /// A wall's depth. Cutouts beyond it are hidden, so a plane has that of its far end, but a
    /// roof that of its near end.
    double depth = 0;
};

/// Where a ray passes through a see-through wall.
struct PaneHit {
    std::uint32_t patch = 0;
    double depth = 0;
};

/// A shot as the camera sees it. Every output is made from this alone.
struct Trace {
    RayFan fan;
    Projection projection;
    Lighting lighting;
    std::vector<Patch> patches;
    /// Ray after ray, from the top. After a ray's last band stands one that starts at the foot of
    /// the picture. Any past the last ray's are unused.
    std::vector<Band> bands;
    /// Ray after ray, from the nearest.
    std::vector<PaneHit> panes;
    /// For each ray and for one more, the index of its first.
    std::vector<std::uint32_t> first_bands;
    std::vector<std::uint32_t> first_panes;

    /// None is empty, and each ends at the `top` of the one after it in memory.
    std::span<const Band> column(int ray) const {
        return {&bands[first_bands[ray]], first_bands[ray + 1] - first_bands[ray] - 1};
    }

    /// Of `row`'s middle.
    double depth_at(const Patch& plane, double row) const {
        return projection.depth_of_plane(plane.height, plane.kind == Patch::Kind::kCeiling,
                                         row + 0.5);
    }
};

inline int bottom_of(const Band& band) {
    return (&band + 1)->top;
}

/// The rows that a band covers any part of.
inline RowRange rows_of(const Band& band) {
    return {band.top >> kEdgeBits, (bottom_of(band) + kWholeRow - 1) >> kEdgeBits};
}

/// The mean of colours that share a pixel, by how much of its height each covers, rounded once.
template <int kChannels>
class PixelMean {
public:
    void add(Rgb colour, int share) {
        for (int c = 0; c < kChannels; ++c) sums_[c] += colour[c] * share;
    }
    /// Once the shares make a whole row.
    Rgb colour() const {
        return Rgb::from_channels<kChannels>(
            [&](int c) { return (sums_[c] + kWholeRow / 2) >> kEdgeBits; });
    }

private:
    std::array<int, kChannels> sums_{};
};

}  // namespace rayreel
