#pragma once

#include <string>

#include "world/grid.hpp"

namespace rayreel {

/// Each cell's own symbol under a ruler, with the camera as "@".
std::string grid_text(const Grid& grid, bool y_is_up, Cell camera);

}  // namespace rayreel
