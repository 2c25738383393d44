#include "render/renderer.hpp"

#include "codec/pixel_encoder.hpp"

namespace rayreel {

void Renderer::draw(const Stage& stage, const Shot& shot) {
    const View view = stage.viewport.view;
    if (view != View::kMap) trace_shot(stage, shot, trace_);
    const bool is_flat = view != View::kMap && stage.is_flat();
    if (is_flat) flat_painter_.paint(stage, trace_, runs_);
    has_runs_ = is_flat && view == View::kPerspective && shot.sprites.empty();
    has_pixels_ = !has_runs_;
    filter_ = stage.has_textured_planes() && view != View::kMap ? png::kSub : png::kUp;
    if (has_runs_) return;

    pixels_.reshape(stage.format());
    if (view != View::kMap) {
        is_flat ? paint_runs(runs_, pixels_) : pixel_painter_.paint(stage, trace_, pixels_);
        sprite_painter_.paint(stage, shot, trace_, pixels_);
    }
    map_painter_.paint(stage, shot, pixels_);
}

const Image& Renderer::pixels() {
    if (!has_pixels_) {
        pixels_.reshape(runs_.format);
        paint_runs(runs_, pixels_);
        has_pixels_ = true;
    }
    return pixels_;
}

void Renderer::swap_pixels(Bytes& bytes) {
    pixels();
    pixels_.pixels.swap(bytes);
}

Brightness Renderer::brightness() const {
    return has_runs_ ? Brightness::of(runs_) : Brightness::of(pixels_);
}

void Renderer::encode(Encoder encoder, Bytes& png) {
    if (encoder == Encoder::kAuto && has_runs_) {
        run_encoder_.encode(runs_, png);
    } else {
        encode_pixels(pixels(), png, filter_);
    }
}

}  // namespace rayreel
