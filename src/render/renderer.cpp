#include "render/renderer.hpp"

#include "image/pixel_encoder.hpp"

namespace rayreel {

void Renderer::draw(const Stage& stage, const Shot& shot) {
    const View view = stage.viewport.view;
    trace_shot(stage, shot, trace_);
    has_runs_ = view == View::kPerspective;
    has_pixels_ = !has_runs_;
    if (view != View::kMap) flat_painter_.paint(stage, trace_, runs_);
    if (has_runs_) return;

    pixels_.reshape(stage.format());
    if (view != View::kMap) paint_runs(runs_, pixels_);
    map_painter_.paint(stage, trace_, pixels_);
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
        encode_pixels(pixels(), png);
    }
}

}  // namespace rayreel
