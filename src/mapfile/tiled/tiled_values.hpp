#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "base/rgb.hpp"

namespace rayreel {

// Members of Tiled's objects. Each throws an InputError that names the member.

double number_in(const Json& object, const char* name, std::optional<double> fallback = {});
std::int64_t integer_in(const Json& object, const char* name, std::int64_t least, std::int64_t most,
                        std::optional<double> fallback = {});
std::uint32_t id_in(const Json& object, const char* name);
std::string text_in(const Json& object, const char* name);
/// From #rrggbb or #aarrggbb. Channel 3 is the opacity.
std::optional<Rgb> colour_in(const Json& object, const char* name);
/// Null where there is none.
const Json& list_in(const Json& object, const char* name);

}  // namespace rayreel
