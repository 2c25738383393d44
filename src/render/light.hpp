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

/// A Light in fixed point, for the many texels that share one.
struct Tone {
    static constexpr int kBits = 14;

    int gain = 0;
    std::array<int, 3> lift{};
    /// Out of 256, for a cutout.
    int opacity = 256;

    Rgb of(Rgb texel) const {
        return Rgb::from_channels<3>(
            [&](int c) { return bounded((texel[c] * gain + lift[c]) >> kBits, 0, 255); });
    }

    Rgb of_cutout(Rgb texel) const {
        return Rgb::from_channels<4>([&](int c) {
            const int lit =
                c == 3 ? texel[3] : (texel[c] * gain + lift[c] / 255 * texel[3]) >> kBits;
            return (bounded(lit, 0, texel[3]) * opacity + 128) >> 8;
        });
    }

    Tone faded(int to_opacity) const { return {gain, lift, to_opacity}; }
};

/// The shading of one frame:
///     far    = min(1, depth / maxDist)
///     level  = clamp(floor(ambient + (1 - far) × side × gain), minLevel, maxLevel)
///     colour = surface × level / 255 + far × (fog + (tint - surface) × ambient / 255)
/// With fogPlanes, the last line takes the level at maxDist for ambient. The two differ where
/// ambient has a fraction or is out of bounds, and surfaces would then show through the thickest
/// fog.
class Lighting {
public:
    Lighting() = default;
    Lighting(const Stage& stage, const Shading& shading)
        : shading_(shading),
          far_level_(stage.fog_planes ? level(shading.ambient) : shading.ambient) {
        for (int c = 0; c < 3; ++c) haze_[c] = stage.fog[c] + stage.tint[c] * far_level_ / 255;
    }

    /// The share of the light that a wall with this unit normal gets.
    double side(Vec2 normal) const {
        return normal.x * normal.x + normal.y * normal.y * shading_.side_shade;
    }

    Light at(double depth, double side) const {
        const double far = at_most(depth / shading_.max_dist, 1.0);
        return {(level(shading_.ambient + (1 - far) * side * shading_.gain) - far * far_level_) *
                    (1.0 / 255),
                far};
    }

    /// With 1 channel, all colours are known to be gray.
    template <int kChannels>
    Rgb shade(Rgb surface, Light light) const {
        return Rgb::from_channels<kChannels>([&](int c) {
            return bounded(nearest(surface[c] * light.gain + light.far * haze_[c]), 0, 255);
        });
    }

    Tone tone(Light light) const {
        const auto fixed = [](double value) {
            return static_cast<int>(value * (1 << Tone::kBits));
        };
        const auto lift = [&](int c) { return fixed(light.far * haze_[c] + 0.5); };
        return {fixed(light.gain), {lift(0), lift(1), lift(2)}};
    }

private:
    double level(double light) const {
        return bounded<double>(static_cast<int>(light), shading_.min_level, shading_.max_level);
    }

    Shading shading_;
    double far_level_ = 0;
    std::array<double, 3> haze_{};
};

}  // namespace rayreel
