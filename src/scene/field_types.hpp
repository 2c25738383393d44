#pragma once

#include <vector>

#include "base/limits.hpp"
#include "schema/compound_types.hpp"
#include "schema/scalar_types.hpp"

/// The types and ranges that several parts of the field table share.
namespace rayreel::types {

constexpr Range kCoordinate{-limits::kCoordinate, limits::kCoordinate};
constexpr Range kSize{0, limits::kCoordinate, true};
/// Wider than a coordinate, since a texture may scroll for as long as a scene lasts.
constexpr Range kOffset{-1e9, 1e9};

Field required(std::string_view name, TypePtr type, std::string_view help);
Field rival_of(std::vector<std::string_view> rivals, Field field);
/// Where one of `others` is given, the field has no default.
Field yielding_to(std::vector<std::string_view> others, Field field);
std::vector<Field> joined(std::vector<Field> first, const std::vector<Field>& second);

/// As an object, it may have `more` fields.
TypePtr point(const TypePtr& coordinate = number(kCoordinate), const std::vector<Field>& more = {});
TypePtr animated(Range range = {});
TypePtr file_name();

/// `texture` and `fps`.
std::vector<Field> picture_fields();
Field glow();
/// Those of a textured surface.
std::vector<Field> texture_fields();
TypePtr surface();
/// The word "sky".
TypePtr open_sky();

}  // namespace rayreel::types
