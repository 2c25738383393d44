#pragma once

#include <initializer_list>

#include "schema/override.hpp"
#include "schema/type.hpp"

namespace rayreel {

/// Every field of a scene, with its type, range, default and help.
const Type& scene_type();

/// The type of the field at a path of declared names, such as {"camera", "fov"}.
const Type& field_type(std::initializer_list<std::string_view> path);

/// A field directly under `output`, `camera` or `shading` needs no section in its key. Both throw
/// an InputError.
Override scene_override(std::string_view key, std::string_view value);
/// From "KEY=VALUE".
Override scene_override(std::string_view assignment);

/// The JSON Schema of a scene.
Json scene_schema();

}  // namespace rayreel
