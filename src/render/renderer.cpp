#include "render/renderer.hpp"

#include "image/pixel_encoder.hpp"

namespace rayreel {

void Renderer::draw(const Stage& stage, const Shot& shot) {
    trace_shot(stage, shot, trace_);
    flat_painter_.paint(stage, trace_, runs_);
    has_pixels_ = false;
}

const Image& Renderer::pixels() {
    if (!has_pixels_) paint_runs(runs_, pixels_);
    has_pixels_ = true;
    return pixels_;
}

void Renderer::swap_pixels(Bytes& bytes) {
    pixels();
    pixels_.pixels.swap(bytes);
}

Brightness Renderer::brightness() const {
    return Brightness::of(runs_);
}

void Renderer::encode(Encoder encoder, Bytes& png) {
    if (encoder == Encoder::kAuto) {
        run_encoder_.encode(runs_, png);
    } else {
        encode_pixels(pixels(), png);
    }
}

}  // namespace rayreel
