#include "render/data_painter.hpp"

namespace rayreel {
namespace {

inline Rgb stored(int value) {
    return Rgb::from_bits((value >> 8) | (value & 0xff) << 8);
}

inline Rgb stored_depth(double depth, double scale) {
    const double level = depth * scale;
    return stored(nearest(level < 65'535.5 ? level : 0));
}

RAYREEL_VECTORISED void store_depths(const double* depths, double scale, int count,
                                     Rgb* __restrict values) {
    for (int i = 0; i < count; ++i) values[i].bits = stored_depth(depths[i], scale).bits;
}

RAYREEL_VECTORISED void store_plane(Projection view, Patch plane, double scale, RowRange rows,
                                    Rgb* __restrict values) {
    for (int row = rows.first; row < rows.end; ++row)
        values[row - rows.first].bits = stored_depth(plane.depth_in(view, row), scale).bits;
}

RAYREEL_VECTORISED void stamp_all_over(const Rgb* cutouts, const Rgb* values, int count,
                                       Rgb* __restrict line) {
    for (int i = 0; i < count; ++i)
        line[i].bits = cutouts[i][3] >= 128 ? values[i].bits : line[i].bits;
}

Rgb label_of(const Labels& labels, const Patch& patch) {
    static_assert(static_cast<int>(Patch::Kind::kWall) == static_cast<int>(Labels::Kind::kWall));
    if (patch.kind == Patch::Kind::kSky) return stored(labels.id_of({Labels::Kind::kSky, "sky"}));
    return stored(labels.id_of(
        {static_cast<Labels::Kind>(patch.kind), Labels::name_of(*patch.surface, patch.area)}));
}

}  // namespace

void DataPainter::paint(const DataPass& pass, const Trace& trace, RunImage& image) {
    const bool is_depth = pass.pass == Pass::kDepth;
    image.format = {trace.fan.count, trace.projection.rows, 2};
    image.strip_width = 1;
    image.strip_ends.resize(trace.fan.count);
    image.backdrops.clear();
    colours_.clear();
    for (const Patch& patch : trace.patches)
        colours_.push_back(is_depth ? Rgb() : label_of(pass.labels, patch));
    if (is_depth) {
        backdrops_.make(trace, image, colours_,
                        [&](const Patch& plane, RowRange rows, Rgb* values) {
                            store_plane(trace.projection, plane, pass.depth_scale, rows, values);
                        });
    }

    std::size_t runs = 0;
    for (const Stretch& stretch : trace.stretches) {
        const std::span<const Layer> layers = trace.layers_of(stretch);
        const std::size_t most = layers.size() * stretch.count;
        if (layer_values_.size() < most) layer_values_.resize(most);
        if (image.runs.size() <= runs + most) image.runs.resize(2 * (runs + most));
        for (Rgb* values = layer_values_.data(); const Layer& layer : layers) {
            if (is_depth && trace.patches[layer.patch].kind == Patch::Kind::kWall) {
                store_depths(&trace.depths[layer.depths], pass.depth_scale, stretch.count, values);
            } else {
                std::fill_n(values, stretch.count, colours_[layer.patch]);
            }
            values += stretch.count;
        }
        for (int i = 0; i < stretch.count; ++i) {
            const Rgb* value = &layer_values_[i];
            int top = 0;
            for (const Layer& layer : layers) {
                const int bottom = trace.edges[bottoms_of(layer) + i];
                if (top < bottom) image.runs[runs++] = {top >> kEdgeBits, *value};
                top = bottom;
                value += stretch.count;
            }
            image.strip_ends[stretch.first + i] = runs;
        }
    }
}

const Rgb* DataPainter::values_of(const DataPass& pass, const Cutouts& cutouts,
                                  const Cutout& cutout) {
    layer_values_.clear();
    if (pass.pass == Pass::kLabels) {
        const Labels::Kind kind = cutout.is_sprite ? Labels::Kind::kSprite : Labels::Kind::kWall;
        layer_values_.resize(cutout.end_strip - cutout.first_strip,
                             stored(pass.labels.id_of({kind, Labels::name_of(*cutout.surface)})));
    } else {
        for (int strip = cutout.first_strip; strip < cutout.end_strip; ++strip)
            layer_values_.push_back(
                stored_depth(cutouts.column(cutout, strip).depth, pass.depth_scale));
    }
    return layer_values_.data();
}

void stamp_over(const Rgb* cutouts, const Rgb* values, int count, Rgb* line) {
    stamp_all_over(cutouts, values, count, line);
}

}  // namespace rayreel
