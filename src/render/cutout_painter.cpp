#include "render/cutout_painter.hpp"

namespace rayreel {
namespace {

RAYREEL_VECTORISED void cut_to_openings(int row, const int* tops, const int* bottoms, int count,
                                        Rgb* __restrict line) {
    for (int i = 0; i < count; ++i) {
        const int open =
            at_most(bottoms[i], (row + 1) * kWholeRow) - at_least(tops[i], row * kWholeRow);
        line[i].bits = mixed(0, line[i].bits, (at_least(open, 0) + 128) >> 8);
    }
}

RAYREEL_VECTORISED void lay_all_over(const Rgb* cutouts, int count, Rgb* __restrict line) {
    for (int i = 0; i < count; ++i) {
        const int clearness = 255 - cutouts[i][3];
        line[i].bits = Rgb::from_channels<3>([&](int c) {
                           return cutouts[i][c] + ((line[i][c] * clearness + 128) * 257 >> 16);
                       }).bits;
    }
}

}  // namespace

void CutoutPainter::sample(const Stage& stage, const Trace& trace, const Cutouts& cutouts,
                           const Cutout& cutout, RowRange rows, const Use& use) {
    rows = rows.within(cutout.rows);
    const int count = cutout.end_strip - cutout.first_strip;
    for (int which = 0; !rows.empty(); ++which) {
        texels_.clear(count, trace.projection.rows);
        tops_.assign(count, 0);
        bottoms_.assign(count, 0);
        bool has_more = false;
        RowRange shown{rows.end, rows.first};
        for (int i = 0; i < count; ++i) {
            const CutoutColumn column = cutouts.column(cutout, cutout.first_strip + i);
            const auto [top, bottom, rays] =
                cutouts.opening(cutout, column, cutout.first_strip + i, which);
            has_more =
                has_more || (rays > 0 && bottom < at_most(rows.end * kWholeRow, column.bottom));
            const RowRange open =
                rows.within({top >> kEdgeBits, (bottom + kWholeRow - 1) >> kEdgeBits});
            if (open.empty()) continue;
            shown = {at_most(shown.first, open.first), at_least(shown.end, open.end)};
            tops_[i] = top;
            bottoms_[i] = bottom;
            const Tone tone =
                trace.lighting.tone(column.light).faded(256 * rays / stage.viewport.samples);
            texels_.put(i, texels_.add(column.slice, tone, rows));
        }
        line_.resize(count + TexelColumns::kOverrun);
        for (int row = shown.first; row < shown.end; ++row) {
            texels_.sample(row, 0, count, line_.data());
            cut_to_openings(row, tops_.data(), bottoms_.data(), count, line_.data());
            use(row, line_.data());
        }
        if (!has_more) return;
    }
}

void lay_over(const Rgb* cutouts, int count, Rgb* line) {
    lay_all_over(cutouts, count, line);
}

}  // namespace rayreel
