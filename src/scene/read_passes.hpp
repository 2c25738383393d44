#pragma once

#include <vector>

#include "render/data_pass.hpp"
#include "schema/type.hpp"

namespace rayreel {

/// A list of passes' names, or text that joins them with commas.
TypePtr passes_type();

/// Each once, in the order of the enumeration. Throws an InputError for an unknown name.
std::vector<Pass> read_passes(const Json& names);

}  // namespace rayreel
