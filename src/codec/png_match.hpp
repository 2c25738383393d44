#pragma once

#include "base/bytes.hpp"
#include "image/image.hpp"

namespace rayreel {

/// True only if `file`, which a PngReader has accepted, holds exactly the opaque picture `image`.
/// False settles nothing: a file with a palette, for one, must be decoded.
///
/// It filters `image` as the file's rows are filtered, and compares the two. That is several times
/// faster than decoding, where each byte waits for the one before.
bool certainly_shows(ByteView file, const Image& image);

}  // namespace rayreel
