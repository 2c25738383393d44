#include "render/renderer.hpp"

#include "image/strips.hpp"

namespace rayreel {

Picture Renderer::draw(const Stage& stage, const Shot& shot) {
    const Viewport& viewport = stage.viewport;
    bool is_flat = false;
    shot_ = shot;
    cutouts_.clear();
    if (viewport.view != View::kMap) {
        trace_ = &tracer_.trace(stage, shot_, fan_of(shot.camera, *stage.map, viewport.ray_count()),
                                projection_of(stage, shot.camera));
        is_flat = FlatPainter::can_paint(*trace_);
        if (is_flat) flat_painter_.paint(stage, *trace_, runs_);
        const bool has_cutouts =
            !shot.sprites.empty() || !stage.map->props().empty() || !trace_->panes.empty();
        if (!is_flat || has_cutouts) trace_->list_bands();
        if (has_cutouts) cutouts_.find(stage, shot_, *trace_);
    }
    const bool has_map = viewport.view != View::kPerspective;
    if (is_flat && !has_map && cutouts_.all().empty()) return Picture::of(runs_);
    map_painter_.paint(stage, shot);
    return {
        stage.format(), has_map ? 1 : viewport.column_width,
        [this, &stage, is_flat](const RowVisitor& visit) { paint_rows(stage, is_flat, visit); }};
}

void Renderer::paint_rows(const Stage& stage, bool is_flat, const RowVisitor& visit) {
    const Viewport& viewport = stage.viewport;
    const bool has_map = viewport.view != View::kPerspective;
    // Cutouts are filtered anew for each slab. Without any, a single row stays in the nearest
    // cache.
    const int slab_rows = std::min(cutouts_.all().empty() ? 1 : 64, viewport.height);
    slabs_.reshape(has_map ? viewport.width : viewport.strip_count(), 2 * slab_rows);
    const auto row_at = [&](int y) { return slabs_.row((y + slabs_.height()) % slabs_.height()); };
    slabs_.clear_row(slabs_.height() - 1);
    std::optional<RunRows> flat_rows;
    if (is_flat) flat_rows.emplace(runs_);
    if (!is_flat && viewport.view != View::kMap) pixel_painter_.start(stage, shot_.world, *trace_);

    for (int top = 0; top < viewport.height; top += slab_rows) {
        const RowRange rows{top, std::min(top + slab_rows, viewport.height)};
        for (int y = rows.first; y < rows.end && viewport.view != View::kMap; ++y)
            flat_rows ? flat_rows->paint_next(row_at(y)) : pixel_painter_.paint_row(y, row_at(y));
        for (const Cutout& cutout : cutouts_.all()) {
            cutout_painter_.sample(stage, *trace_, cutouts_, cutout, rows,
                                   [&](int y, const Rgb* colours) {
                                       lay_over(colours, cutout.end_strip - cutout.first_strip,
                                                row_at(y) + cutout.first_strip);
                                   });
        }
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
