#include "render/pixel_painter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "image/raster.hpp"
#include "image/strips.hpp"

namespace rayreel {
namespace {

bool are_different_planes(const Patch& a, const Patch& b) {
    return a.is_plane() && b.is_plane() && a.surface != b.surface;
}

}  // namespace

static_assert(Raster::kSpare >= std::max(PlaneRow::kOverrun, TexelColumns::kOverrun));

void PixelPainter::start(const Stage& stage, const WorldState& state, const Trace& trace) {
    stage_ = &stage;
    state_ = &state;
    trace_ = &trace;
    const int rays = trace.fan.count;
    list_starts();
    bands_.assign(trace.first_bands.begin(), trace.first_bands.end() - 1);
    planes_.assign(rays + 1, 0);
    span_starts_.assign(rays / 64 + 1, 0);
    plane_rows_.assign(trace.patches.size(), {});
    columns_.resize(trace.first_bands.back());
    line_.resize(rays + Raster::kSpare);
    prepared_end_ = 0;
}

void PixelPainter::list_starts() {
    const auto for_each_start = [&](const auto& visit) {
        for (int ray = 0; ray < trace_->fan.count; ++ray) {
            for (const Band& band : trace_->column(ray).subspan(1)) visit(ray, band);
        }
    };
    start_ends_.assign(trace_->projection.rows + 1, 0);
    for_each_start(
        [&](int /*ray*/, const Band& band) { ++start_ends_[(band.top >> kEdgeBits) + 1]; });
    std::partial_sum(start_ends_.begin(), start_ends_.end(), start_ends_.begin());
    starts_.resize(start_ends_.back());
    for_each_start([&](int ray, const Band& band) {
        starts_[start_ends_[band.top >> kEdgeBits]++] = {
            ray, static_cast<std::uint32_t>(&band - trace_->bands.data())};
    });
}

void PixelPainter::prepare_columns(int row) {
    // A column has about a texel for each row at most.
    constexpr int kMostTexels = 4 << 20;
    const Trace& trace = *trace_;
    prepared_end_ = row + kMostTexels / trace.fan.count;
    texels_.clear(trace.fan.count, trace.projection.rows);
    std::optional<Panorama> panorama;
    for (int ray = 0; ray < trace.fan.count; ++ray) {
        for (std::uint32_t index = bands_[ray]; index + 1 < trace.first_bands[ray + 1]; ++index) {
            const Band& band = trace.bands[index];
            const Patch& patch = trace.patches[band.patch];
            const RowRange rows = rows_of(band).within({row, prepared_end_});
            if (rows.first >= prepared_end_) break;
            columns_[index] = {};
            if (patch.is_plane()) continue;
            const Light light =
                trace.lighting.at(at_least(band.depth, kLeastDepth), patch.exposure);
            if (!patch.surface->is_textured()) {
                columns_[index] = texels_.add_plain(trace.lighting.shade<3>(patch.colour, light));
                continue;
            }
            const bool is_sky = patch.kind == Patch::Kind::kSky;
            if (is_sky && !panorama) panorama.emplace(*stage_, *state_, trace);
            columns_[index] =
                texels_.add(is_sky ? panorama->slice(ray)
                                   : wall_slice(*stage_, *state_, trace, patch, ray, band.depth),
                            trace.lighting.tone(light), rows);
        }
        texels_.put(ray, columns_[bands_[ray]]);
        enter(ray, bands_[ray]);
    }
}

inline void PixelPainter::enter(int ray, std::uint32_t band) {
    const std::uint32_t patch = trace_->bands[band].patch;
    bands_[ray] = band;
    planes_[ray] = trace_->patches[patch].is_plane() ? patch : 0;
    for (const unsigned at : {std::max(ray, 1), ray + 1}) {
        const std::uint64_t bit = std::uint64_t{1} << at % 64;
        span_starts_[at / 64] =
            (span_starts_[at / 64] & ~bit) | (planes_[at] != planes_[at - 1] ? bit : 0);
    }
}

inline const PlaneRow& PixelPainter::plane_row(std::uint32_t patch, int row) {
    plane_rows_[patch].move_to(*stage_, *state_, *trace_, trace_->patches[patch], row);
    return plane_rows_[patch];
}

/// From the left, so that each span covers what the last one wrote too much.
void PixelPainter::paint_spans(int row, Rgb* line) {
    int first = 0;
    const auto paint_until = [&](int end) {
        const std::uint32_t plane = planes_[first];
        plane == 0 ? texels_.sample(row, first, end, line)
                   : plane_row(plane, row).sample(first, end, line);
        first = end;
    };
    for (int word = 0; word < std::ssize(span_starts_); ++word) {
        for (std::uint64_t bits = span_starts_[word]; bits != 0; bits &= bits - 1)
            paint_until(64 * word + std::countr_zero(bits));
    }
    paint_until(trace_->fan.count);
}

void PixelPainter::paint_starts(int row, Rgb* line) {
    const int foot = (row + 1) * kWholeRow;
    const Start* const end = starts_.data() + start_ends_[row];
    for (const Start* start = starts_.data() + (row == 0 ? 0 : start_ends_[row - 1]);
         start < end;) {
        const int ray = start->ray;
        // Each colour counts by the share of the pixel that it covers.
        std::array<int, 3> sums{};
        const auto add = [&](Rgb colour, int share) {
            for (int c = 0; c < 3; ++c) sums[c] += colour[c] * share;
        };
        const Band& upper = trace_->bands[start->band - 1];
        // Where two pictures adjoin, as tiles do, a sample past the edge would show the far side of
        // one.
        const bool is_seam = are_different_planes(
            trace_->patches[upper.patch], trace_->patches[trace_->bands[start->band].patch]);
        add(is_seam
                ? plane_row(upper.patch, row).sample_part(ray, foot - kWholeRow, bottom_of(upper))
                : line[ray],
            bottom_of(upper) % kWholeRow);
        for (; start < end && start->ray == ray; ++start) {
            const Band& band = trace_->bands[start->band];
            const int bottom = at_most(bottom_of(band), foot);
            if (trace_->patches[band.patch].is_plane()) {
                const PlaneRow& plane = plane_row(band.patch, row);
                add(is_seam ? plane.sample_part(ray, band.top, bottom) : plane.sample(ray),
                    bottom - band.top);
            } else {
                add(texels_.put(ray, columns_[start->band], row), bottom - band.top);
            }
        }
        line[ray] =
            Rgb::from_channels<3>([&](int c) { return (sums[c] + kWholeRow / 2) >> kEdgeBits; });
        enter(ray, (start - 1)->band);
    }
}

void PixelPainter::paint_row(int row, Rgb* strips) {
    if (row == prepared_end_) prepare_columns(row);
    const int samples = stage_->viewport.samples;
    Rgb* const line = samples == 1 ? strips : line_.data();
    paint_spans(row, line);
    paint_starts(row, line);
    if (samples > 1) average_neighbours(std::span(line, trace_->fan.count), samples, strips);
}

}  // namespace rayreel
