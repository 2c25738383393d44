#include "mapfile/doom/doom.hpp"

#include "base/errors.hpp"

namespace rayreel {

Path find_wad(const Path& path) {
    return path;
}

MapFacts read_doom(const MapSource& /*source*/) {
    throw InputError("Doom levels cannot be read");
}

}  // namespace rayreel
