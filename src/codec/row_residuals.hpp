#pragma once

#include "codec/residuals.hpp"
#include "image/picture.hpp"

namespace rayreel {

/// Appends those of the next row of `picture`.
void add_residuals(const Picture& picture, const StripRow& row, Residuals& residuals);

}  // namespace rayreel
