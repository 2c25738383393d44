#pragma once

#include "image/picture.hpp"

namespace rayreel {

/// `format` with each odd side one longer, as 4:2:0 needs.
ImageFormat with_even_sides(ImageFormat format);

/// Replaces `planes` with the picture as ffmpeg's yuv420p: all of Y, then Cb and Cr for each 2 × 2
/// pixels, in BT.709 with limited range. An odd side repeats its last pixels.
void convert_to_yuv(const Picture& picture, Bytes& planes);

}  // namespace rayreel
