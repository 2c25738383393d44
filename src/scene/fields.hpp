#pragma once

#include <initializer_list>

#include "schema/type.hpp"

namespace rayreel {

/// Every field of a scene, with its type, range, default and help.
const Type& scene_type();

/// The type of the field at a path of declared names, such as {"camera", "fov"}.
const Type& field_type(std::initializer_list<std::string_view> path);

/// The JSON Schema of a scene.
Json scene_schema();

}  // namespace rayreel
