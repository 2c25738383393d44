#include "render/flat_painter.hpp"

#include <algorithm>

namespace rayreel {
namespace {

template <int kChannels>
[[gnu::always_inline]] inline void write_runs_with(const Trace& trace, const Rgb* colours,
                                                   RunImage& image) {
    const Lighting lighting = trace.lighting;
    const Patch* const patches = trace.patches.data();
    Run* out = image.runs.data();
    for (int ray = 0; ray < trace.fan.count; ++ray) {
        PixelMean<kChannels> mean;
        for (const Band& band : trace.column(ray)) {
            const Patch& patch = patches[band.patch];
            const Rgb colour =
                patch.kind == Patch::Kind::kWall
                    ? lighting.shade<kChannels>(
                          patch.colour,
                          lighting.at(at_least(band.depth, kLeastDepth), patch.exposure))
                    : colours[band.patch];
            const int bottom = bottom_of(band);
            const int last_row = bottom >> kEdgeBits;
            int row = band.top >> kEdgeBits;
            if (band.top % kWholeRow != 0) {
                mean.add(image.shown(colour, row),
                         at_most(bottom, (row + 1) * kWholeRow) - band.top);
                if (row == last_row) continue;
                *out++ = {row++, mean.colour()};
            }
            if (row < last_row) *out++ = {row, colour};
            mean = {};
            if (bottom % kWholeRow != 0)
                mean.add(image.shown(colour, last_row), bottom % kWholeRow);
        }
        image.strip_ends[ray] = out - image.runs.data();
    }
}

RAYREEL_VECTORISED void write_runs(const Trace& trace, const Rgb* colours, RunImage& image) {
    image.format.channels == 1 ? write_runs_with<1>(trace, colours, image)
                               : write_runs_with<3>(trace, colours, image);
}

}  // namespace

bool FlatPainter::can_paint(const Trace& trace) {
    const auto is_textured = [](const Patch& patch) { return patch.surface->is_textured(); };
    // Some patches are made for areas that turn out to be hidden.
    return std::ranges::none_of(trace.patches, is_textured) ||
           std::none_of(trace.bands.begin(), trace.bands.begin() + trace.first_bands.back(),
                        [&](const Band& band) {
                            return band.top < trace.projection.rows * kWholeRow &&
                                   is_textured(trace.patches[band.patch]);
                        });
}

/// Gives each plane that fades with depth a backdrop, of just the rows in which it shows.
void FlatPainter::shade_planes(const Trace& trace, RunImage& image) {
    const int height = image.format.height;
    rows_.assign(trace.patches.size(), {height, 0});
    for (int ray = 0; ray < trace.fan.count; ++ray) {
        for (const Band& band : trace.column(ray)) {
            RowRange& rows = rows_[band.patch];
            rows = {at_most(rows.first, rows_of(band).first),
                    at_least(rows.end, rows_of(band).end)};
        }
    }
    image.backdrops.resize(height);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Patch& patch = trace.patches[i];
        if (!patch.is_plane() || !patch.exposure.is_shaded || rows_[i].empty()) continue;
        colours_[i] = clear_run(image.backdrops.size() - rows_[i].first);
        for (int row = rows_[i].first; row < rows_[i].end; ++row) {
            image.backdrops.push_back(trace.lighting.shade<3>(
                patch.colour, trace.lighting.at(trace.depth_at(patch, row), patch.exposure)));
        }
    }
}

void FlatPainter::paint(const Stage& stage, const Trace& trace, RunImage& image) {
    image.format = stage.format();
    image.format.width = stage.viewport.perspective_width();
    image.strip_width = stage.viewport.column_width;
    colours_.clear();
    for (const Patch& patch : trace.patches)
        colours_.push_back(trace.lighting.shade<3>(patch.colour, {patch.exposure.light}));
    image.backdrops.clear();
    if (stage.fog_planes) shade_planes(trace, image);
    image.runs.resize(std::max<std::size_t>(image.runs.size(), 2 * trace.first_bands.back()));
    image.strip_ends.resize(trace.fan.count);
    write_runs(trace, colours_.data(), image);
    if (stage.viewport.samples > 1) average_strips(image, stage.viewport.samples, spare_runs_);
}

}  // namespace rayreel
