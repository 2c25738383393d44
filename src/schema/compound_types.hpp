#pragma once

#include <vector>

#include "schema/type.hpp"

namespace rayreel::types {

/// Has only these fields. A null counts as leaving a field out. A value that a field named in
/// `shorthands` claims may stand for the object with only that field.
TypePtr object(std::vector<Field> fields, std::vector<std::string_view> shorthands = {});

/// An object whose keys the user chooses.
TypePtr dictionary(TypePtr value);

/// `items` names them in the plural, for messages.
TypePtr list(TypePtr item, std::string_view items, std::size_t fewest = 0);

/// A list of exactly two items.
TypePtr pair(TypePtr first, TypePtr second, std::string_view words);

/// The first of `alternatives` that claims the value.
TypePtr either(std::vector<TypePtr> alternatives);

}  // namespace rayreel::types
