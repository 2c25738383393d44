#include "render/backdrops.hpp"

namespace rayreel {
namespace {

RAYREEL_VECTORISED RowRange widened_by(RowRange rows, const int* tops, const int* bottoms,
                                       int lanes) {
    int highest = rows.first * kWholeRow;
    int lowest = rows.end * kWholeRow;
    for (int i = 0; i < lanes; ++i) {
        const int is_empty = (bottoms[i] - tops[i] - 1) >> 31;
        highest = at_most(highest, tops[i] | (is_empty & std::numeric_limits<int>::max()));
        lowest = at_least(lowest, bottoms[i] & ~is_empty);
    }
    return {highest >> kEdgeBits, (lowest + kWholeRow - 1) >> kEdgeBits};
}

}  // namespace

void Backdrops::make(const Trace& trace, RunImage& image, std::vector<Rgb>& colours,
                     const Fill& fill) {
    rows_.assign(trace.patches.size(), {image.format.height, 0});
    for (const Stretch& stretch : trace.stretches) {
        for (const Layer& layer : trace.layers_of(stretch)) {
            if (!trace.patches[layer.patch].is_plane()) continue;
            rows_[layer.patch] = widened_by(rows_[layer.patch], &trace.edges[layer.tops],
                                            &trace.edges[bottoms_of(layer)], stretch.lanes());
        }
    }
    // Room before the first, so that no start is negative.
    image.backdrops.resize(image.format.height);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (rows_[i].empty()) continue;
        const std::size_t start = image.backdrops.size();
        colours[i] = clear_run(start - rows_[i].first);
        image.backdrops.resize(start + rows_[i].end - rows_[i].first);
        fill(trace.patches[i], rows_[i], &image.backdrops[start]);
    }
}

}  // namespace rayreel
