#include "mapfile/tiled/tiled_properties.hpp"

#include <cmath>

#include "base/text.hpp"
#include "mapfile/tiled/tiled_values.hpp"

namespace rayreel {

namespace {

Json level_property(const Json& value) {
    if (value.is_number()) return value;
    if (!value.is_string() || value.get_ref<const std::string&>().empty()) return {};
    const auto number = parse_number<double>(value.get_ref<const std::string&>());
    return number && std::isfinite(*number) ? Json(*number) : value;
}

Json surface_property(std::string_view name, const Json& value, const Path& folder) {
    if (!value.is_string()) return {};
    const auto& text = value.get_ref<const std::string&>();
    if (name == "ceiling" && text == "sky") return value;
    // Tiled writes a colour's opacity first.
    if (text.starts_with('#')) return text.size() == 9 ? "#" + text.substr(3) : text;
    const std::string extension = lower_case(Path(text).extension().string());
    if (extension != ".png" && extension != ".jpg" && extension != ".jpeg") return {};
    return {{"texture", (folder / text).string()}};
}

void read_property(std::string_view name, const Json& value, const Path& folder, Json& fields) {
    for (const char* field : {"floorHeight", "ceilingHeight", "light"}) {
        if (same_name(name, field)) fields[field] = level_property(value);
    }
    for (const char* field : {"floor", "ceiling", "wall"}) {
        if (same_name(name, field)) fields[field] = surface_property(field, value, folder);
    }
    if (same_name(name, "door"))
        fields["door"] = value == true || value == "true" ? Json(true) : Json();
}

}  // namespace

void read_area_properties(const Json& owner, const Path& folder, Json& fields) {
    // Before Tiled 1.2 the names were an object's keys.
    const Json& properties = member_of(owner, "properties");
    for (const auto& item : properties.items()) {
        if (properties.is_object()) {
            read_property(item.key(), item.value(), folder, fields);
        } else {
            read_property(text_in(item.value(), "name"), member_of(item.value(), "value"), folder,
                          fields);
        }
    }
    std::erase_if(fields.get_ref<Json::object_t&>(),
                  [](const auto& field) { return field.second.is_null(); });
}

}  // namespace rayreel
