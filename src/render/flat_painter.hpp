#pragma once

#include <span>

#include "image/run_image.hpp"
#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Turns the spans of a stage of plain colours into `image`, whose memory is reused.
void paint_flat(const Stage& stage, std::span<const Span> spans, RunImage& image);

}  // namespace rayreel
