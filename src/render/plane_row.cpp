#include "render/plane_row.hpp"

#include <algorithm>

namespace rayreel {
namespace {

using Filter = PlaneRow::Filter;

std::uint32_t wrapped(double tiles) {
    return static_cast<std::uint64_t>(bounded(tiles - std::floor(tiles), 0.0, 1.0) * 0x1p32);
}

PlaneRow::Texels texels_of(const Texture::Level& level) {
    return {level.texels.data(), static_cast<std::uint32_t>(level.width),
            static_cast<std::uint32_t>(level.height)};
}

inline std::uint32_t texel_at(PlaneRow::Texels texels, PlaneRow::Tap tap, std::uint32_t ray) {
    const std::uint32_t x = ((tap.x + ray * tap.x_step) >> 16) * texels.width >> 16;
    const std::uint32_t y = ((tap.y + ray * tap.y_step) >> 16) * texels.height >> 16;
    return texels.columns[static_cast<int>(x * texels.height + y)].bits;
}

inline std::uint32_t mean_at(PlaneRow::Texels texels, const std::array<PlaneRow::Tap, 4>& taps,
                             std::uint32_t ray) {
    std::uint32_t red_and_blue = 0x020002;
    std::uint32_t green = 0x0200;
    for (const PlaneRow::Tap tap : taps) {
        const std::uint32_t texel = texel_at(texels, tap, ray);
        red_and_blue += texel & 0xff00ff;
        green += texel & 0xff00;
    }
    return (red_and_blue >> 2 & 0xff00ff) | (green >> 2 & 0xff00);
}

[[gnu::always_inline]] inline void sample_plane_with(const Filter filter, int first, int count,
                                                     Rgb* __restrict out) {
    const auto fill = [&](const auto& texel) {
        for (int i = 0; i < count; ++i)
            out[i].bits = filter.tone.of(Rgb::from_bits(texel(first + i))).bits;
    };
    if (filter.tap_count == 1)
        return fill([&](int ray) { return texel_at(filter.fine, filter.taps[0], ray); });
    if (filter.coarse_share == 0)
        return fill([&](int ray) { return mean_at(filter.fine, filter.taps, ray); });
    fill([&](int ray) {
        return mixed(mean_at(filter.fine, filter.taps, ray),
                     mean_at(filter.coarse, filter.taps, ray), filter.coarse_share);
    });
}

RAYREEL_VECTORISED void sample_plane(const Filter& filter, int first, int end, Rgb* line) {
    sample_plane_with(filter, first, (end - first + PlaneRow::kOverrun - 1) & -PlaneRow::kOverrun,
                      line + first);
}

}  // namespace

void PlaneRow::move_to(const Stage& stage, const WorldState& state, const Trace& trace,
                       const Patch& plane, int row) {
    if (std::exchange(row_, row) == row) return;
    const double depth = trace.depth_at(plane, row);
    const Light light = trace.lighting.at(depth, plane.exposure);
    if (!plane.surface->is_textured()) {
        plain_ = trace.lighting.shade<3>(plane.colour, light);
        return;
    }
    const RayFan& fan = trace.fan;
    const auto [texture, size, offset] =
        Tiling(stage, state, *plane.surface, stage.map->tile_size());
    // The size of a pixel on the plane, in texels of the finest level.
    const double texels =
        std::max(texture->finest().width / size.x, texture->finest().height / size.y);
    const double across = depth * fan.spacing() * texels;
    const double along =
        std::abs(trace.depth_at(plane, row - 0.5) - trace.depth_at(plane, row + 0.5)) * texels;
    // The taps spread along the view, where a pixel is longest, so the level can be finer.
    const double blur = std::max(across, along / 2);
    const auto [fine, coarse, coarse_share] = texture->levels_for(blur);
    // Every change of filter is gradual: the taps part, spread sideways, and fade to the next
    // level.
    const double parting = bounded(4 * std::max(across, along) - 1.4, 0.0, 1.0);
    const double sideways = std::max(across, blur * bounded(2 * blur - 1, 0.0, 1.0)) / across;

    filter_.tone = trace.lighting.tone(light);
    filter_.fine = texels_of(*fine);
    filter_.coarse = texels_of(*coarse);
    filter_.coarse_share = nearest(256 * coarse_share);
    filter_.tap_count = parting == 0 ? 1 : 4;
    // A picture lies upright on the page, whichever way y points.
    const Vec2 scale{1 / size.x, fan.hand() / size.y};
    constexpr std::array<Vec2, 4> kRotatedGrid{{{-1, -3}, {3, -1}, {-3, 1}, {1, 3}}};
    for (int i = 0; i < filter_.tap_count; ++i) {
        const Vec2 shift = kRotatedGrid[i] * (parting / 8);
        const double reach = trace.depth_at(plane, row + shift.y);
        const Vec2 step = fan.plane * (2 * reach / fan.count);
        const Vec2 start =
            fan.origin + (fan.forward - fan.plane) * reach + step * (shift.x * sideways);
        filter_.taps[i] = {wrapped(start.x * scale.x + offset.x / size.x),
                           wrapped(start.y * scale.y + offset.y / size.y),
                           wrapped(step.x * scale.x), wrapped(step.y * scale.y)};
    }
}

void PlaneRow::sample(int first, int end, Rgb* line) const {
    filter_.tap_count == 0 ? std::fill(line + first, line + end, plain_)
                           : sample_plane(filter_, first, end, line);
}

Rgb PlaneRow::sample(int ray) const {
    Rgb colour = plain_;
    if (filter_.tap_count > 0) sample_plane_with(filter_, ray, 1, &colour);
    return colour;
}

}  // namespace rayreel
