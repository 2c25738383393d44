#pragma once

#include "image/texture.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// An upright slice of a texture, and where it stands in the picture.
struct Slice {
    const Texture* texture = nullptr;
    /// Its middle and its width, in widths of the texture.
    double place = 0;
    double width = 0;
    /// Of one height of the texture, in rows, which need not be whole or inside the picture.
    double top = 0;
    double rows = 0;
    /// Whether it repeats. Otherwise it is clear all around.
    bool repeats = true;
    /// The part that shows, in heights of the texture. Its end texels go on beyond that.
    Interval part;
    /// If set, this goes on above it instead.
    std::optional<Rgb> above;
};

/// How a surface's picture lies on it at one moment, in map units.
struct Tiling {
    /// `side` is the default size.
    Tiling(const Stage& stage, const WorldState& state, const Surface& surface, double side);

    const Texture* texture;
    Vec2 size;
    Vec2 offset;
};

/// What `ray` shows of a textured wall at `depth`, where it is as wide as so many `rays`.
Slice wall_slice(const Stage& stage, const WorldState& state, const Trace& trace, const Patch& wall,
                 int ray, double depth, int rays = 1);

/// What each ray shows of a sky with a panorama.
class Panorama {
public:
    Panorama(const Stage& stage, const WorldState& state, const Trace& trace);

    Slice slice(int ray) const;

private:
    const RayFan& fan_;
    /// Widths of the texture in a radian to the right.
    double per_radian_;
    Slice common_;
};

}  // namespace rayreel
