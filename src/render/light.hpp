#pragma once

#include <array>

#include "base/maths.hpp"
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

/// All that the light on a surface follows from, but for its depth.
struct Exposure {
    /// Its area's.
    double light = 1;
    /// The share of the light that its direction gets.
    double side = 1;
    bool is_plane = false;
    /// Without shading, its colour is only multiplied by `light`.
    bool is_shaded = true;
};

/// The shading of one frame. docs/picture.md has the formulas.
class Lighting {
public:
    Lighting() = default;
    Lighting(const Stage& stage, const Shading& shading)
        : shading_(shading), falloff_(stage.falloff), fog_planes_(stage.fog_planes) {
        // The level at maxDist differs from ambient where that has a fraction or is out of bounds,
        // and surfaces would then show through the thickest fog.
        if (falloff_ != Falloff::kDoom)
            far_level_ = fog_planes_ ? level(shading.ambient) : shading.ambient;
        for (int c = 0; c < 3; ++c) haze_[c] = stage.fog[c] + stage.tint[c] * far_level_ / 255;
    }

    static constexpr Exposure kUnshaded{.is_shaded = false};

    static Exposure of_sprite(const Surface& surface, double light) {
        return surface.glows ? kUnshaded : Exposure{light};
    }

    Exposure of_plane(const Surface& surface, double light) const {
        return surface.glows ? kUnshaded
                             : Exposure{light, 1, true, fog_planes_ || surface.is_textured()};
    }

    Exposure of_wall(const Surface& surface, double light, Vec2 normal) const {
        if (surface.glows) return kUnshaded;
        if (falloff_ != Falloff::kDoom)
            return {light, normal.x * normal.x + normal.y * normal.y * shading_.side_shade};
        const int contrast = (normal.y == 0 ? 1 : 0) - (normal.x == 0 ? 1 : 0);
        return {bounded(light + contrast / 16.0, 0.0, 15 / 16.0)};
    }

    Light at(double depth, const Exposure& exposure) const {
        Light light{exposure.light, 0};
        if (exposure.is_shaded)
            with_falloff([&](auto falloff) { light = shaded_at<falloff>(depth, exposure); });
        return light;
    }

    /// Calls `use` with the falloff as a constant, so that a loop in it need not ask again.
    template <class Use>
    [[gnu::always_inline]] void with_falloff(const Use& use) const {
        if (falloff_ == Falloff::kLinear)
            return use(std::integral_constant<Falloff, Falloff::kLinear>());
        if (falloff_ == Falloff::kDoom)
            return use(std::integral_constant<Falloff, Falloff::kDoom>());
        use(std::integral_constant<Falloff, Falloff::kExponential>());
    }

    template <Falloff kFalloff>
    Light shaded_at(double depth, const Exposure& exposure) const {
        const double share = depth / shading_.max_dist;
        if (kFalloff == Falloff::kDoom) {
            const double boost = at_most(1 / share, exposure.is_plane ? kEndless : 24.0);
            const double far = bounded(60 - 64 * exposure.light - boost, 0.0, 31.0) / 32;
            return {1 - far, far};
        }
        const double far =
            kFalloff == Falloff::kLinear ? at_most(share, 1.0) : 1 - maths::fade(3 * share);
        const double lit =
            (shading_.ambient + (1 - far) * exposure.side * shading_.gain) * exposure.light;
        return {(level(lit) - far * far_level_) * (1.0 / 255), far};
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
        return bounded<double>(static_cast<int>(at_most(light, 256.0)), shading_.min_level,
                               shading_.max_level);
    }

    Shading shading_;
    Falloff falloff_ = Falloff::kLinear;
    bool fog_planes_ = false;
    double far_level_ = 0;
    std::array<double, 3> haze_{};
};

}  // namespace rayreel
