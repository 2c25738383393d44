#pragma once

#include <span>

#include "image/image.hpp"

namespace rayreel {

/// Replaces the front of `colours` with the mean of each `count` of them.
void average_neighbours(std::span<Rgb> colours, int count);

/// Fills the first `width` pixels of row `y` with `colours`, each `strip_width` pixels wide.
void paint_strips(const Rgb* colours, int strip_width, int width, Image& image, int y);

}  // namespace rayreel
