#include "render/plane_row.hpp"

#include <algorithm>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// Stands for the horizon, and keeps every product finite.
constexpr double kGreatestDepth = 1e12;

std::uint32_t wrapped(double tiles) {
    return static_cast<std::uint64_t>((tiles - std::floor(tiles)) * 0x1p32);
}

struct Texels {
    const Rgb* columns;
    std::uint32_t width;
    std::uint32_t height;

    std::uint32_t at(PlaneRow::Tap tap, std::uint32_t ray) const {
        const std::uint32_t x = ((tap.x + ray * tap.x_step) >> 16) * width >> 16;
        const std::uint32_t y = ((tap.y + ray * tap.y_step) >> 16) * height >> 16;
        return columns[static_cast<int>(x * height + y)].bits;
    }
};

RAYREEL_VECTORISED void sample_once(Texels texels, PlaneRow::Tap tap, Tone tone, int first, int end,
                                    Rgb* __restrict line) {
    for (int ray = first; ray < end; ++ray)
        line[ray].bits = tone.of(Rgb::from_bits(texels.at(tap, ray))).bits;
}

RAYREEL_VECTORISED void sample_mean(Texels texels, PlaneRow::Taps taps, Tone tone, int first,
                                    int end, Rgb* __restrict line) {
    for (int ray = first; ray < end; ++ray) {
        std::uint32_t red_and_blue = 0x020002;
        std::uint32_t green = 0x0200;
        for (const PlaneRow::Tap tap : taps) {
            const std::uint32_t texel = texels.at(tap, ray);
            red_and_blue += texel & 0xff00ff;
            green += texel & 0xff00;
        }
        line[ray].bits =
            tone.of(Rgb::from_bits((red_and_blue >> 2 & 0xff00ff) | (green >> 2 & 0xff00))).bits;
    }
}

}  // namespace

PlaneRow::PlaneRow(const Stage& stage, const Trace& trace, Plane plane, int row) {
    const Surface& surface = plane == Plane::kCeiling ? stage.ceiling : stage.floor;
    plain_ = stage.colour_of(surface);
    if (!surface.is_textured() && !stage.fog_planes) return;

    const auto depth_at = [&](double place) {
        const Projection& view = trace.projection;
        const double rows =
            plane == Plane::kCeiling ? view.horizon - row - place : row + place - view.horizon;
        const double rows_at_1 =
            view.unit_at_1 * (plane == Plane::kCeiling ? 1 - view.eye : view.eye);
        return rows > 0 ? std::clamp(rows_at_1 / rows, kLeastDepth, kGreatestDepth)
                        : kGreatestDepth;
    };
    const double depth = depth_at(0.5);
    const Light light = trace.lighting.at(depth, 1);
    if (!surface.is_textured()) {
        plain_ = trace.lighting.shade<3>(plain_, light);
        return;
    }

    const RayFan& fan = trace.fan;
    const double tile = stage.map->tile_size();
    const double across = depth * fan.spacing() / tile;
    const double along = std::abs(depth_at(0) - depth_at(1)) / tile;
    // The taps spread along the view, where a pixel is longest, so the level can be finer.
    const double most_texels = 1 / std::max(across, along / 2);
    level_ = &surface.picture_at(0)->level_within(most_texels, most_texels);
    tone_ = trace.lighting.tone(light);
    is_magnified_ = std::max(across, along) * std::max(level_->width, level_->height) < 0.4;

    constexpr std::array<Vec2, 4> kRotatedGrid{{{-1, -3}, {3, -1}, {-3, 1}, {1, 3}}};
    std::ranges::transform(kRotatedGrid, taps_.begin(), [&](Vec2 eighths) {
        const Vec2 offset = is_magnified_ ? Vec2{} : eighths / 8;
        const double reach = depth_at(0.5 + offset.y);
        const Vec2 step = fan.plane * (2 * reach / fan.count / tile);
        const Vec2 start = (fan.origin + fan.ray(0) * reach) / tile + step * offset.x;
        return Tap{wrapped(start.x), wrapped(start.y), wrapped(step.x), wrapped(step.y)};
    });
}

void PlaneRow::sample(int first, int end, Rgb* line) const {
    if (level_ == nullptr) return std::fill(line + first, line + end, plain_);
    const Texels texels{level_->texels.data(), static_cast<std::uint32_t>(level_->width),
                        static_cast<std::uint32_t>(level_->height)};
    is_magnified_ ? sample_once(texels, taps_[0], tone_, first, end, line)
                  : sample_mean(texels, taps_, tone_, first, end, line);
}

}  // namespace rayreel
