#pragma once

#include <algorithm>
#include <array>

#include "base/rgb.hpp"
#include "render/shot.hpp"
#include "render/stage.hpp"

namespace rayreel {

/// What distance and direction do to a colour: each channel becomes channel × gain + haze.
struct Light {
    double gain = 1;
    std::array<double, 3> haze{};

    template <int kChannels>
    Rgb on(Rgb surface) const {
        const auto lit = [&](int c) {
            return std::clamp(static_cast<int>(surface[c] * gain + haze[c] + 0.5), 0, 255);
        };
        return kChannels == 1 ? Rgb::gray(lit(0)) : Rgb(lit(0), lit(1), lit(2));
    }
};

/// The shading of one frame:
///     far    = min(1, depth / maxDist)
///     level  = clamp(floor(ambient + (1 - far) × side × gain), minLevel, maxLevel)
///     colour = surface × level / 255 + far × (fog + (tint - surface) × ambient / 255)
class Lighting {
public:
    Lighting(const Stage& stage, const Shading& shading) : shading_(shading) {
        for (int c = 0; c < 3; ++c) haze_[c] = stage.fog[c] + stage.tint[c] * shading.ambient / 255;
    }

    /// The share of the light that a wall with this unit normal gets.
    double side(Vec2 normal) const {
        return normal.x * normal.x + normal.y * normal.y * shading_.side_shade;
    }

    Light at(double depth, double side) const {
        const double far = std::min(1.0, depth / shading_.max_dist);
        const double whole = static_cast<int>(shading_.ambient + (1 - far) * side * shading_.gain);
        const double level = std::min(std::max(whole, shading_.min_level), shading_.max_level);
        return {(level - far * shading_.ambient) * (1.0 / 255),
                {far * haze_[0], far * haze_[1], far * haze_[2]}};
    }

private:
    Shading shading_;
    std::array<double, 3> haze_{};
};

}  // namespace rayreel
