#include "render/renderer.hpp"

#include "image/strips.hpp"
#include "render/lens.hpp"

namespace rayreel {

void Renderer::trace(const Stage& stage, const Shot& shot) {
    shot_ = shot;
    trace_ =
        &tracer_.trace(stage, shot_, fan_of(shot.camera, *stage.map, stage.viewport.ray_count()),
                       projection_of(stage, shot.camera));
    cutouts_.clear();
    if (shot.sprites.empty() && stage.map->props().empty() && trace_->panes.empty()) return;
    trace_->list_bands();
    cutouts_.find(stage, shot_, *trace_);
}

Picture Renderer::draw(const DataPass& pass, const Shot& shot) {
    trace(pass.stage, shot);
    data_painter_.paint(pass, *trace_, runs_);
    if (cutouts_.all().empty()) return Picture::of(runs_);
    return {runs_.format, 1,
            [this, &pass](const RowVisitor& visit) { paint_rows(pass.stage, true, &pass, visit); }};
}

Picture Renderer::draw(const Stage& stage, const Shot& shot) {
    const Viewport& viewport = stage.viewport;
    bool is_flat = false;
    cutouts_.clear();
    if (viewport.view != View::kMap) {
        trace(stage, shot);
        is_flat = FlatPainter::can_paint(*trace_);
        is_flat ? flat_painter_.paint(stage, *trace_, runs_) : trace_->list_bands();
    }
    const bool has_map = viewport.view != View::kPerspective;
    if (is_flat && !has_map && cutouts_.all().empty()) return Picture::of(runs_);
    map_painter_.paint(stage, shot);
    return {stage.format(), has_map ? 1 : viewport.column_width,
            [this, &stage, is_flat](const RowVisitor& visit) {
                paint_rows(stage, is_flat, nullptr, visit);
            }};
}

void Renderer::lay_cutouts(const Stage& stage, const DataPass* pass, RowRange rows) {
    for (const Cutout& cutout : cutouts_.all()) {
        if (rows.within(cutout.rows).empty()) continue;
        const Rgb* const values =
            pass != nullptr ? data_painter_.values_of(*pass, cutouts_, cutout) : nullptr;
        const int count = cutout.end_strip - cutout.first_strip;
        cutout_painter_.sample(stage, *trace_, cutouts_, cutout, rows,
                               [&](int y, const Rgb* colours) {
                                   Rgb* const line = row_at(y) + cutout.first_strip;
                                   values != nullptr ? stamp_over(colours, values, count, line)
                                                     : lay_over(colours, count, line);
                               });
    }
}

void Renderer::paint_rows(const Stage& stage, bool is_flat, const DataPass* pass,
                          const RowVisitor& visit) {
    const Viewport& viewport = stage.viewport;
    const bool has_map = viewport.view != View::kPerspective;
    // Cutouts are filtered anew for each slab. Without any, a single row stays in the nearest
    // cache.
    const int slab_rows = std::min(cutouts_.all().empty() ? 1 : 64, viewport.height);
    slabs_.reshape(has_map ? viewport.width : viewport.strip_count(), 2 * slab_rows);
    slabs_.clear_row(slabs_.height() - 1);
    std::optional<RunRows> flat_rows;
    if (is_flat) flat_rows.emplace(runs_);
    if (!is_flat && viewport.view != View::kMap) pixel_painter_.start(stage, shot_.world, *trace_);

    for (int top = 0; top < viewport.height; top += slab_rows) {
        const RowRange rows{top, std::min(top + slab_rows, viewport.height)};
        for (int y = rows.first; y < rows.end && viewport.view != View::kMap; ++y)
            flat_rows ? flat_rows->paint_next(row_at(y)) : pixel_painter_.paint_row(y, row_at(y));
        lay_cutouts(stage, pass, rows);
        for (int y = rows.first; y < rows.end; ++y) {
            if (has_map) {
                widen_strips(row_at(y), viewport.column_width, viewport.perspective_width());
                map_painter_.lay_over(y, row_at(y));
            }
            visit({y, row_at(y), row_at(y - 1)});
        }
    }
}

}  // namespace rayreel
