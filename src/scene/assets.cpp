#include "scene/assets.hpp"

#include "scene/scalar_types.hpp"

namespace rayreel {

Assets::Assets(const Path& scene_file) : paths_{scene_file == "-" ? "/dev/stdin" : scene_file} {}

Surface Assets::surface(const Json& value) {
    return {types::parse_colour(value)};
}

}  // namespace rayreel
