#pragma once

#include "base/bytes.hpp"
#include "codec/png_filter.hpp"
#include "codec/run_encoder.hpp"
#include "image/brightness.hpp"
#include "image/image.hpp"
#include "image/run_image.hpp"
#include "render/flat_painter.hpp"
#include "render/map/map_painter.hpp"
#include "render/pixel_painter.hpp"
#include "render/shot.hpp"
#include "render/sprite_painter.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

enum class Encoder {
    kAuto,  ///< Runs go straight to deflate wherever the picture allows it.
    kStb,   ///< Every picture goes through its pixels and stb_image_write.
};

/// Draws one picture at a time. It only keeps memory from one to the next, so the order of
/// pictures changes nothing. Each thread needs its own.
class Renderer {
public:
    void draw(const Stage& stage, const Shot& shot);

    /// The picture last drawn, valid until the next one.
    const Image& pixels();
    /// Hands over the pixels of the picture last drawn, and takes the memory of `bytes` in return.
    /// Nothing more may be asked about that picture.
    void swap_pixels(Bytes& bytes);
    Brightness brightness() const;

    /// Replaces `png` with the picture last drawn.
    void encode(Encoder encoder, Bytes& png);

private:
    Trace trace_;
    FlatPainter flat_painter_;
    PixelPainter pixel_painter_;
    SpritePainter sprite_painter_;
    MapPainter map_painter_;
    RunImage runs_;
    Image pixels_;
    bool has_runs_ = false;
    bool has_pixels_ = false;
    png::Filter filter_ = png::kUp;
    RunEncoder run_encoder_;
};

}  // namespace rayreel
