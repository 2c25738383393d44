#pragma once

#include "mapfile/doom/level.hpp"
#include "mapfile/doom/painter.hpp"
#include "mapfile/map_builder.hpp"

namespace rayreel::doom {

/// Makes props of the things that one player meets at medium skill. Throws an InputError if a
/// sprite is missing or damaged.
void add_things(const Level& level, bool has_monsters, Wads wads, Painter& painter,
                MapBuilder& builder);

}  // namespace rayreel::doom
