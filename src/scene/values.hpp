#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/vec2.hpp"

namespace rayreel {

/// A field of an object as it was typed, in any spelling. Null if it is not given.
inline const Json& typed_member(const Json& object, std::string_view name) {
    static const Json none;
    if (!object.is_object()) return none;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (same_name(key, name) && !value.is_null()) return value;
    }
    return none;
}

inline bool is_typed(const Json& typed, std::string_view section, std::string_view field) {
    return !typed_member(typed_member(typed, section), field).is_null();
}

// Each of these takes a value in canonical form.

inline Vec2 point_of(const Json& point) {
    return point.is_array() ? Vec2{point[0], point[1]} : Vec2{point["x"], point["y"]};
}

inline std::vector<Vec2> points_of(const Json& list) {
    std::vector<Vec2> points(list.size());
    std::ranges::transform(list, points.begin(), point_of);
    return points;
}

/// `names` are in the order of the enumeration.
template <class Enum>
Enum choice_of(const Json& choice, std::span<const std::string_view> names) {
    return static_cast<Enum>(std::ranges::find(names, choice.get_ref<const std::string&>()) -
                             names.begin());
}

}  // namespace rayreel
