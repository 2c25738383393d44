#include "schema/type.hpp"

#include "base/text.hpp"

namespace rayreel {

std::string Place::text() const {
    const std::string above = parent == nullptr ? "" : parent->text();
    if (index >= 0) return fmt::format("{}[{}]", above, index);
    const bool is_plain =
        key.size() <= 60 && key.find_first_of("\n\r\x1b") == std::string_view::npos;
    return fmt::format("{}{}{}", above, above.empty() ? "" : ".",
                       is_plain ? std::string(key) : in_quotes(key));
}

void Type::read(Json& value, const Place& place, Faults& faults) const {
    if (claims(value)) {
        read_claimed(value, place, faults);
    } else {
        reject(value, place, faults);
    }
}

void Type::reject(const Json& value, const Place& place, Faults& faults) const {
    const bool has_decimal_comma =
        value.is_string() && value.get_ref<const std::string&>().contains(',') &&
        parse_number<double>(replace_all(value.get_ref<const std::string&>(), ",", "."));
    faults.add(
        place.text(),
        fmt::format("expected {}, found {}{}", words(), summary_of(value),
                    has_decimal_comma ? "; write numbers without a comma, as in 1280 or 9.5" : ""));
}

const Field* find_field(const std::vector<Field>& fields, std::string_view name) {
    for (const Field& field : fields) {
        if (field.name == name) return &field;
    }
    for (const Field& field : fields) {
        if (same_name(field.name, name)) return &field;
    }
    return nullptr;
}

std::vector<std::string_view> names_of(const std::vector<Field>& fields) {
    std::vector<std::string_view> names;
    names.reserve(fields.size());
    for (const Field& field : fields) names.push_back(field.name);
    return names;
}

}  // namespace rayreel
