#pragma once

#include <string_view>

#include "image/image.hpp"

namespace rayreel {

constexpr Rgb kSheetPaper(0x22, 0x26, 0x30);
constexpr Rgb kSheetInk(0xe6, 0xe8, 0xec);

/// The rows that a line of text takes at scale 1.
constexpr int kLabelHeight = 12;

int label_width(std::string_view text, int scale);

/// Draws ASCII text at the left of `box`, cut short with ".." if it does not fit, and centred in
/// its height. Other characters show as "?".
void draw_label(Image& image, Box box, std::string_view text, int scale, Rgb colour);

}  // namespace rayreel
