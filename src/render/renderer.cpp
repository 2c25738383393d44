#include "render/renderer.hpp"

#include "image/strips.hpp"

namespace rayreel {

Picture Renderer::draw(const Stage& stage, const Shot& shot) {
    const Viewport& viewport = stage.viewport;
    bool is_flat = false;
    sprite_painter_.clear();
    if (viewport.view != View::kMap) {
        trace_shot(stage, shot, trace_);
        is_flat = FlatPainter::can_paint(stage, trace_);
        if (is_flat) flat_painter_.paint(stage, trace_, runs_);
        sprite_painter_.find(stage, shot, trace_);
    }
    const bool has_map = viewport.view != View::kPerspective;
    if (is_flat && !has_map && sprite_painter_.empty()) return Picture::of(runs_);
    map_painter_.paint(stage, shot);
    return {
        stage.format(), has_map ? 1 : viewport.column_width,
        [this, &stage, is_flat](const RowVisitor& visit) { paint_rows(stage, is_flat, visit); }};
}

void Renderer::paint_rows(const Stage& stage, bool is_flat, const RowVisitor& visit) {
    const Viewport& viewport = stage.viewport;
    const bool has_map = viewport.view != View::kPerspective;
    // Sprites are filtered anew for each slab. Without any, a small one stays in the nearest cache.
    const int rows = std::min(sprite_painter_.empty() ? 2 : 96, viewport.height);
    slab_.reshape(has_map ? viewport.width : viewport.strip_count(), rows + 1);
    slab_.clear_row(rows);
    std::optional<RunRows> flat_rows;
    if (is_flat) flat_rows.emplace(runs_);
    for (int top = 0; top < viewport.height; top += rows) {
        const int count = std::min(rows, viewport.height - top);
        std::copy_n(slab_.row(rows), slab_.width(), slab_.row(0));
        for (int i = 0; i < count && viewport.view != View::kMap; ++i) {
            flat_rows ? flat_rows->paint_next(slab_.row(i + 1))
                      : pixel_painter_.paint_row(stage, trace_, top + i, slab_.row(i + 1));
        }
        sprite_painter_.paint(viewport, trace_, {top, top + count}, slab_);
        for (int i = 0; i < count; ++i) {
            if (has_map) {
                widen_strips(slab_.row(i + 1), viewport.column_width, viewport.perspective_width());
                map_painter_.lay_over(top + i, slab_.row(i + 1));
            }
            visit({top + i, slab_.row(i + 1), slab_.row(i)});
        }
    }
}

}  // namespace rayreel
