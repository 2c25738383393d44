#pragma once

#include <optional>
#include <string_view>

#include "mapfile/area_grid.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"

namespace rayreel {

/// Reads a grid of characters, of separated values, or of the MovingAI benchmarks. Without a
/// `format` the content decides. Throws an InputError, also where the content leaves a doubt.
AreaGrid read_text_grid(std::string_view text, std::optional<MapFormat> format, Legend legend,
                        SurfaceId outside);

}  // namespace rayreel
