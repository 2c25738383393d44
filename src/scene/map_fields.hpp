#pragma once

#include "schema/type.hpp"

namespace rayreel {

/// The part of the field table under `map`.
TypePtr map_type();

}  // namespace rayreel
