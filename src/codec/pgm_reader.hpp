#pragma once

#include "base/bytes.hpp"
#include "image/image.hpp"

namespace rayreel {

bool is_pgm(ByteView file);

/// Decodes a plain (P2) or raw (P5) PGM to 8-bit gray. Throws an InputError if it is damaged, or a
/// side is longer than `longest_side`.
Image decode_pgm(ByteView file, int longest_side);

}  // namespace rayreel
