#pragma once

#include <vector>

#include "mapfile/map_source.hpp"

namespace rayreel {

struct PictureGrid {
    AreaGrid grid;
    /// In a robot's map, the floor that it has not seen: one for each cell, by rising y.
    std::vector<bool> unexplored;
};

/// Whether a file starts as a PNG or a PGM does.
bool is_picture(ByteView file);

/// A cell for each pixel. Throws an InputError.
PictureGrid read_picture_grid(const MapSource& source);

}  // namespace rayreel
