#pragma once

#include <string_view>

#include "mapfile/map_source.hpp"

namespace rayreel {

// Each adds an orthogonal Tiled map, in cells, and throws an InputError.

/// `map` is the source's file, parsed.
MapFacts read_tiled_json(const Json& map, const MapSource& source);
/// `text` is the source's file, less its byte-order mark.
MapFacts read_tiled_xml(std::string_view text, const MapSource& source);

}  // namespace rayreel
