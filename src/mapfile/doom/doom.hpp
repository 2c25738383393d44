#pragma once

#include "mapfile/map_source.hpp"

namespace rayreel {

/// Where a map file lies that was looked for at `path`. That is `path` itself, unless it names a
/// WAD that is not there but in one of Doom's folders.
Path find_wad(const Path& path);

/// Adds a level of a WAD. Throws an InputError, also for a zip.
MapFacts read_doom(const MapSource& source);

}  // namespace rayreel
