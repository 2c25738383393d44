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

inline std::uint32_t index_of(PlaneRow::Texels texels, PlaneRow::Tap tap, std::uint32_t ray) {
    const std::uint32_t x = ((tap.x + ray * tap.x_step) >> 16) * texels.width >> 16;
    const std::uint32_t y = ((tap.y + ray * tap.y_step) >> 16) * texels.height >> 16;
    return x * texels.height + y;
}

/// Works on a batch of rays at once.
template <int kBatch>
class PlaneSampler {
public:
    using Lanes = std::array<std::uint32_t, kBatch>;

    RAYREEL_INLINE static void sample(const Filter& filter, int ray, int count,
                                      Rgb* __restrict out) {
        const Tone tone = filter.tone;
        alignas(64) Lanes texels;
        filter.tap_count == 1 ? look_up(filter.fine, filter.taps[0], ray, count, texels)
                              : average(filter.fine, filter, ray, count, texels);
        if (const std::uint32_t share = filter.coarse_share; share > 0) {
            alignas(64) Lanes coarse;
            average(filter.coarse, filter, ray, count, coarse);
            for (int i = 0; i < count; ++i) texels[i] = mixed(texels[i], coarse[i], share);
        }
        for (int i = 0; i < count; ++i) out[i].bits = tone.of(Rgb::from_bits(texels[i])).bits;
    }

private:
    RAYREEL_INLINE static void look_up(PlaneRow::Texels from, PlaneRow::Tap tap, int ray, int count,
                                       Lanes& texels) {
        for (int i = 0; i < count; ++i) texels[i] = index_of(from, tap, ray + i);
        // Volatile keeps them out of vectors, which is quicker.
        const volatile Rgb* const columns = from.columns;
#pragma GCC unroll 16
        for (int i = 0; i < count; ++i) texels[i] = columns[texels[i]].bits;
    }

    RAYREEL_INLINE static void average(PlaneRow::Texels from, const Filter& filter, int ray,
                                       int count, Lanes& means) {
        alignas(64) std::array<Lanes, 4> taps;
        for (int tap = 0; tap < 4; ++tap) look_up(from, filter.taps[tap], ray, count, taps[tap]);
        for (int i = 0; i < count; ++i) {
            const auto sum = [&](std::uint32_t mask) {
                return (taps[0][i] & mask) + (taps[1][i] & mask) + (taps[2][i] & mask) +
                       (taps[3][i] & mask);
            };
            means[i] = ((sum(0xff00ff) + 0x020002) >> 2 & 0xff00ff) |
                       ((sum(0xff00) + 0x0200) >> 2 & 0xff00);
        }
    }
};

RAYREEL_VECTORISED void sample_plane(const Filter& filter, int first, int end, Rgb* line) {
    constexpr int kBatch = 256;
    constexpr int kLanes = PlaneRow::kOverrun;
    for (; first < end; first += kBatch)
        PlaneSampler<kBatch>::sample(
            filter, first, (at_most(end - first, kBatch) + kLanes - 1) & -kLanes, line + first);
}

}  // namespace

void PlaneRow::move_to(const Stage& stage, const WorldState& state, const Trace& trace,
                       const Patch& plane, int row) {
    if (std::exchange(row_, row) == row) return;
    const double depth = plane.depth_in(trace.projection, row);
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
    const double along = std::abs(plane.depth_in(trace.projection, row - 0.5) -
                                  plane.depth_in(trace.projection, row + 0.5)) *
                         texels;
    // The taps spread along the view, where a pixel is longest, so the level can be finer.
    const double blur = std::max(across, along / 2);
    const auto [fine, coarse, coarse_share] = texture->levels_for(blur);
    // Every change of filter is gradual: the taps part, spread sideways, and fade to the next
    // level.
    const double parting = bounded(4 * std::max(across, along) - 1.4, 0.0, 1.0);
    spread_ = parting / 8;
    sideways_ = std::max(across, blur * bounded(2 * blur - 1, 0.0, 1.0)) / across;

    filter_.tone = trace.lighting.tone(light);
    filter_.fine = texels_of(*fine);
    filter_.coarse = texels_of(*coarse);
    filter_.coarse_share = nearest(256 * coarse_share);
    filter_.tap_count = parting == 0 ? 1 : 4;
    trace_ = &trace;
    plane_ = &plane;
    // A picture lies upright on the page, whichever way y points.
    scale_ = {1 / size.x, fan.hand() / size.y};
    offset_ = {offset.x / size.x, offset.y / size.y};
    place_taps(filter_, row, 1);
}

/// For a `share` of a pixel, round the middle of `row`.
void PlaneRow::place_taps(Filter& filter, double row, double share) const {
    constexpr std::array<Vec2, 4> kRotatedGrid{{{-1, -3}, {3, -1}, {-3, 1}, {1, 3}}};
    const RayFan& fan = trace_->fan;
    for (int i = 0; i < filter.tap_count; ++i) {
        const Vec2 shift = kRotatedGrid[i] * (spread_ * share);
        const double reach = plane_->depth_in(trace_->projection, row + shift.y);
        const Vec2 step = fan.plane * (2 * reach / fan.count);
        const Vec2 start =
            fan.origin + (fan.forward - fan.plane) * reach + step * (shift.x * sideways_);
        filter.taps[i] = {wrapped(start.x * scale_.x + offset_.x),
                          wrapped(start.y * scale_.y + offset_.y), wrapped(step.x * scale_.x),
                          wrapped(step.y * scale_.y)};
    }
}

void PlaneRow::sample(int first, int end, Rgb* line) const {
    filter_.tap_count == 0 ? std::fill(line + first, line + end, plain_)
                           : sample_plane(filter_, first, end, line);
}

Rgb PlaneRow::sample(const Filter& filter, int ray) const {
    Rgb colour = plain_;
    if (filter.tap_count > 0) PlaneSampler<1>::sample(filter, ray, 1, &colour);
    return colour;
}

Rgb PlaneRow::sample_part(int ray, int top, int bottom) const {
    Filter filter = filter_;
    const double share = 1.0 * (bottom - top) / kWholeRow;
    if (filter.tap_count > 0) place_taps(filter, 1.0 * top / kWholeRow + share / 2 - 0.5, share);
    return sample(filter, ray);
}

}  // namespace rayreel
