#pragma once

#include "mapfile/doom/level.hpp"
#include "mapfile/doom/surfaces.hpp"

namespace rayreel::doom {

/// Makes areas of the sectors, and boundaries of the lines. Throws an InputError that names each
/// picture that would show and is missing.
void lay_out(const Level& level, Surfaces& surfaces, MapBuilder& builder);

}  // namespace rayreel::doom
