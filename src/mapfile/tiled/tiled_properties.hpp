#pragma once

#include "base/file.hpp"
#include "base/json.hpp"

namespace rayreel {

/// Puts those custom properties of a tile or an object that are an area's fields into the object
/// `fields`. Names of files start from `folder`. A property of another type is the game's own.
void read_area_properties(const Json& owner, const Path& folder, Json& fields);

}  // namespace rayreel
