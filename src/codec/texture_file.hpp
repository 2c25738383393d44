#pragma once

#include "base/bytes.hpp"
#include "image/image.hpp"

namespace rayreel {

/// Decodes a PNG or a JPEG, whatever its name. Throws an InputError if it is neither, is damaged,
/// or is past the limit for a texture.
Image decode_texture(ByteView file);

}  // namespace rayreel
