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
    /// That of a plane or a step, and else null.
    const Area* area = nullptr;

    bool is_plane() const { return kind == Kind::kFloor || kind == Kind::kCeiling; }
    /// Of a plane, in the middle of `row`.
    double depth_in(const Projection& view, double row) const {
        return view.depth_of_plane(height, kind == Kind::kCeiling, row + 0.5);
    }
};

/// Part of one ray's column that shows one patch, from the edge `top` down to the next band.
struct Band {
    std::int32_t top = 0;
    std::uint32_t patch = 0;
    /// A wall's depth. Cutouts beyond it are hidden, so a plane has that of its far end, but a
    /// roof that of its near end.
    double depth = 0;
};

/// One band of each ray of a stretch. It may have no height in some.
struct Layer {
    std::uint32_t patch = 0;
    /// Where its rays' values start among the trace's edges and depths.
    std::uint32_t tops = 0;
    std::uint32_t depths = 0;
};

inline std::uint32_t bottoms_of(const Layer& layer) {
    return (&layer + 1)->tops;
}

/// Neighbouring rays that pass the same lines, so that loops over them are vectorised.
struct Stretch {
    static constexpr int kLongest = 256;
    static constexpr int kLanes = 16;

    int first = 0;
    int count = 0;
    std::uint32_t first_layer = 0;
    std::uint32_t end_layer = 0;

    /// The length of its lists. Those past `count` have no height.
    int lanes() const { return (count + kLanes - 1) & -kLanes; }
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
    std::vector<Stretch> stretches;
    /// Stretch after stretch, from the top. After each one's last stands one that starts at the
    /// foot.
    std::vector<Layer> layers;
    std::vector<std::int32_t> edges;
    std::vector<double> depths;
    /// Ray after ray, from the nearest. For each ray and for one more, the index of its first.
    std::vector<PaneHit> panes;
    std::vector<std::uint32_t> first_panes;
    /// The layers again, ray after ray, once `list_bands` has made them.
    std::vector<Band> bands;
    std::vector<std::uint32_t> first_bands;

    std::span<const Layer> layers_of(const Stretch& stretch) const {
        return {&layers[stretch.first_layer], stretch.end_layer - stretch.first_layer};
    }

    void list_bands();
    /// None is empty, and each ends at the `top` of the one after it in memory.
    std::span<const Band> column(int ray) const {
        return {&bands[first_bands[ray]], first_bands[ray + 1] - first_bands[ray] - 1};
    }
};

inline int bottom_of(const Band& band) {
    return (&band + 1)->top;
}

/// The rows that a band covers any part of.
inline RowRange rows_of(const Band& band) {
    return {band.top >> kEdgeBits, (bottom_of(band) + kWholeRow - 1) >> kEdgeBits};
}

}  // namespace rayreel
