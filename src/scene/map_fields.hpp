#pragma once

#include "schema/type.hpp"

namespace rayreel {

/// The part of the field table under `map`.
TypePtr map_type();
/// An object of an area's fields, without its points.
const Type& area_type();

}  // namespace rayreel
