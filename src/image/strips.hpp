#pragma once

#include <span>

#include "image/image.hpp"

namespace rayreel {

/// Writes the mean of each `count` of `colours` to `means`.
void average_neighbours(std::span<const Rgb> colours, int count, Rgb* means);

/// Fills row `y` with `colours`, each `strip_width` pixels wide.
void paint_strips(const Rgb* colours, int strip_width, Image& image, int y);

/// Turns the strips at the front of `colours` into `width` pixels.
void widen_strips(Rgb* colours, int strip_width, int width);

}  // namespace rayreel
