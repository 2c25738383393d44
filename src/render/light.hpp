#pragma once

#include <array>

#include "base/rgb.hpp"
#include "base/vectorised.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// What distance and direction do to a colour: each channel becomes channel × gain + far × haze.
struct Light {
    double gain = 1;
    double far = 0;
};

/// The shading of one frame:
///     far    = min(1, depth / maxDist)
///     level  = clamp(floor(ambient + (1 - far) × side × gain), minLevel, maxLevel)
///     colour = surface × level / 255 + far × (fog + (tint - surface) × ambient / 255)
class Lighting {
public:
    Lighting() = default;
    Lighting(const Stage& stage, const Shading& shading) : shading_(shading) {
        for (int c = 0; c < 3; ++c) haze_[c] = stage.fog[c] + stage.tint[c] * shading.ambient / 255;
    }

    /// The share of the light that a wall with this unit normal gets.
    double side(Vec2 normal) const {
        return normal.x * normal.x + normal.y * normal.y * shading_.side_shade;
    }

    Light at(double depth, double side) const {
        const double far = at_most(depth / shading_.max_dist, 1.0);
        const double whole = static_cast<int>(shading_.ambient + (1 - far) * side * shading_.gain);
        const double level = bounded(whole, shading_.min_level, shading_.max_level);
        return {(level - far * shading_.ambient) * (1.0 / 255), far};
    }

    /// With 1 channel, all colours are known to be gray.
    template <int kChannels>
    Rgb shade(Rgb surface, Light light) const {
        return Rgb::from_channels<kChannels>([&](int c) {
            return bounded(nearest(surface[c] * light.gain + light.far * haze_[c]), 0, 255);
        });
    }

private:
    Shading shading_;
    std::array<double, 3> haze_{};
};

}  // namespace rayreel
