#include "render/flat_painter.hpp"

#include <algorithm>

namespace rayreel {
namespace {

template <class Value>
using Lanes = std::array<Value, Stretch::kLongest>;

/// One layer of a stretch.
struct LayerView {
    const int* tops;
    const int* bottoms;
    const double* depths;
    int lanes;
};

template <int kChannels, Falloff kFalloff>
[[gnu::always_inline]] inline void shade_wall(const Lighting lighting, const Patch wall,
                                              LayerView layer, Rgb* __restrict colours) {
    for (int i = 0; i < layer.lanes; ++i) {
        const Light light =
            lighting.shaded_at<kFalloff>(at_least(layer.depths[i], kLeastDepth), wall.exposure);
        colours[i].bits = lighting.shade<kChannels>(wall.colour, light).bits;
    }
}

/// Adds a layer's colours in its first and last rows to the `sums` of the pixels that it starts and
/// ends in. Where it leaves its first pixel, that is whole, and `edges` has its colour.
template <int kChannels>
[[gnu::always_inline]] inline void blend_layer(LayerView layer, const Rgb* firsts, const Rgb* lasts,
                                               std::array<Lanes<int>, kChannels>& __restrict sums,
                                               Rgb* __restrict edges) {
    for (int i = 0; i < layer.lanes; ++i) {
        const int top = layer.tops[i];
        const int bottom = layer.bottoms[i];
        const int foot = (top & -kWholeRow) + kWholeRow;
        edges[i].bits =
            Rgb::from_channels<kChannels>([&](int c) {
                const int sum = sums[c][i] + firsts[i][c] * (at_most(bottom, foot) - top);
                sums[c][i] = bottom < foot ? sum : lasts[i][c] * (bottom & (kWholeRow - 1));
                return (sum + kWholeRow / 2) >> kEdgeBits;
            }).bits;
    }
}

/// Has two lists of colours for each layer of the stretch: of its body, and of its first pixel.
struct StretchColours {
    const Rgb* by_patch;
    Rgb* bodies;
    Rgb* edges;
};

template <int kChannels>
[[gnu::always_inline]] inline void colour_stretch(const Trace& trace, const Stretch& stretch,
                                                  const RunImage& image, StretchColours out) {
    const int lanes = stretch.lanes();
    std::array<Lanes<int>, kChannels> sums;
    for (Lanes<int>& channel : sums) std::fill_n(channel.begin(), lanes, 0);
    for (const Layer& layer : trace.layers_of(stretch)) {
        const Patch& patch = trace.patches[layer.patch];
        const LayerView view{&trace.edges[layer.tops], &trace.edges[bottoms_of(layer)],
                             &trace.depths[layer.depths], lanes};
        const Rgb colour = out.by_patch[layer.patch];
        if (patch.kind != Patch::Kind::kWall) {
            for (int i = 0; i < lanes; ++i) out.bodies[i].bits = colour.bits;
        } else {
            trace.lighting.with_falloff([&](auto falloff) RAYREEL_INLINE {
                shade_wall<kChannels, falloff>(trace.lighting, patch, view, out.bodies);
            });
        }
        Lanes<std::uint32_t> firsts;
        Lanes<std::uint32_t> lasts;
        for (int i = 0; i < lanes && is_clear(colour); ++i) {
            const bool shows = view.tops[i] < view.bottoms[i];
            firsts[i] = shows ? image.shown(colour, view.tops[i] >> kEdgeBits).bits : 0;
            lasts[i] = shows ? image.shown(colour, (view.bottoms[i] - 1) >> kEdgeBits).bits : 0;
        }
        const auto in_row = [&](const Lanes<std::uint32_t>& shown) {
            return is_clear(colour) ? reinterpret_cast<const Rgb*>(shown.data()) : out.bodies;
        };
        blend_layer<kChannels>(view, in_row(firsts), in_row(lasts), sums, out.edges);
        out.bodies += lanes;
        out.edges += lanes;
    }
}

RAYREEL_VECTORISED void colour_any_stretch(const Trace& trace, const Stretch& stretch,
                                           const RunImage& image, StretchColours out) {
    image.format.channels == 1 ? colour_stretch<1>(trace, stretch, image, out)
                               : colour_stretch<3>(trace, stretch, image, out);
}

/// Returns the end of the runs that it writes at `out`.
Run* write_runs(const Trace& trace, Stretch stretch, StretchColours colours, RunImage& image,
                Run* out) {
    const std::span<const Layer> layers = trace.layers_of(stretch);
    const int lanes = stretch.lanes();
    for (int i = 0; i < stretch.count; ++i) {
        const int* const edges = trace.edges.data() + i;
        int row = edges[bottoms_of(layers[0])] >> kEdgeBits;
        if (row > 0) *out++ = {0, colours.bodies[i]};
        int index = i;
        for (const Layer& layer : layers.subspan(1)) {
            index += lanes;
            const int end = edges[bottoms_of(layer)] >> kEdgeBits;
            if (row < end) *out++ = {row, colours.edges[index]};
            if (row + 1 < end) *out++ = {row + 1, colours.bodies[index]};
            row = end;
        }
        image.strip_ends[stretch.first + i] = out - image.runs.data();
    }
    return out;
}

RAYREEL_VECTORISED void shade_rows(const Trace& trace, const Patch& patch, RowRange rows,
                                   Rgb* __restrict colours) {
    const Lighting lighting = trace.lighting;
    const Projection view = trace.projection;
    const Patch plane = patch;
    lighting.with_falloff([&](auto falloff) RAYREEL_INLINE {
        for (int row = rows.first; row < rows.end; ++row) {
            const Light light =
                lighting.shaded_at<falloff>(plane.depth_in(view, row), plane.exposure);
            colours[row - rows.first].bits = lighting.shade<3>(plane.colour, light).bits;
        }
    });
}

}  // namespace

bool FlatPainter::can_paint(const Trace& trace) {
    return std::ranges::all_of(trace.stretches, [&](const Stretch& stretch) {
        return std::ranges::none_of(trace.layers_of(stretch), [&](const Layer& layer) {
            return trace.patches[layer.patch].surface->is_textured();
        });
    });
}

void FlatPainter::paint(const Stage& stage, const Trace& trace, RunImage& image) {
    image.format = stage.format();
    image.format.width = stage.viewport.perspective_width();
    image.strip_width = stage.viewport.column_width;
    colours_.clear();
    for (const Patch& patch : trace.patches)
        colours_.push_back(trace.lighting.shade<3>(patch.colour, {patch.exposure.light}));
    image.backdrops.clear();
    if (stage.fog_planes) {
        backdrops_.make(trace, image, colours_,
                        [&](const Patch& plane, RowRange rows, Rgb* colours) {
                            shade_rows(trace, plane, rows, colours);
                        });
    }

    image.strip_ends.resize(trace.fan.count);
    std::size_t runs = 0;
    for (const Stretch& stretch : trace.stretches) {
        const std::size_t most = trace.layers_of(stretch).size() * stretch.lanes();
        if (layer_colours_.size() < 2 * most) layer_colours_.resize(2 * most);
        if (image.runs.size() < runs + 2 * most) image.runs.resize(2 * (runs + most));
        const StretchColours colours{colours_.data(), layer_colours_.data(), &layer_colours_[most]};
        colour_any_stretch(trace, stretch, image, colours);
        runs = write_runs(trace, stretch, colours, image, &image.runs[runs]) - image.runs.data();
    }
    if (stage.viewport.samples > 1) average_strips(image, stage.viewport.samples, spare_runs_);
}

}  // namespace rayreel
