#pragma once

#include "base/bytes.hpp"
#include "codec/png_filter.hpp"
#include "image/image.hpp"

namespace rayreel {

/// Replaces `file` with the PNG of `image`, made by stb_image_write on ISA-L. `filter` is Up, or
/// Sub for a picture whose rows differ much. Any thread may call it.
void encode_pixels(const Image& image, Bytes& file, png::Filter filter = png::kUp);

}  // namespace rayreel
