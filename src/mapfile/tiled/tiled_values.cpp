#include "mapfile/tiled/tiled_values.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

[[noreturn]] void reject_member(const Json& object, const char* name, std::string_view expected) {
    throw InputError("expected {} as \"{}\", found {}", expected, name,
                     object.contains(name) ? summary_of(object[name]) : "nothing");
}

}  // namespace

double number_in(const Json& object, const char* name, std::optional<double> fallback) {
    const Json& value = member_of(object, name);
    if (value.is_null()) {
        if (fallback) return *fallback;
    } else if (value.is_number()) {
        return value;
    } else if (value.is_string()) {
        const auto number = parse_number<double>(value.get_ref<const std::string&>());
        if (number && std::isfinite(*number)) return *number;
    }
    reject_member(object, name, "a number");
}

std::string text_in(const Json& object, const char* name) {
    const Json& value = member_of(object, name);
    if (!value.is_string() && !value.is_null()) reject_member(object, name, "text");
    return value.is_null() ? "" : value.get<std::string>();
}

const Json& list_in(const Json& object, const char* name) {
    const Json& value = member_of(object, name);
    if (!value.is_array() && !value.is_null()) reject_member(object, name, "a list of objects");
    return value;
}

std::int64_t integer_in(const Json& object, const char* name, std::int64_t least, std::int64_t most,
                        std::optional<double> fallback) {
    const double number = number_in(object, name, fallback);
    if (number < static_cast<double>(least) || number > static_cast<double>(most) ||
        number != std::floor(number))
        reject_member(object, name, fmt::format("an integer from {} to {}", least, most));
    return static_cast<std::int64_t>(number);
}

std::uint32_t id_in(const Json& object, const char* name) {
    return integer_in(object, name, 0, UINT32_MAX);
}

std::optional<Rgb> colour_in(const Json& object, const char* name) {
    std::string digits = text_in(object, name);
    if (digits.empty()) return std::nullopt;
    if (digits[0] == '#') digits.erase(0, 1);
    const auto bits = parse_hex((digits.size() == 6 ? "00000000ff" : "00000000") + digits);
    if (!bits) reject_member(object, name, "a colour");
    return Rgb::from_channels<4>([&](int c) { return *bits >> (c == 3 ? 24 : 16 - 8 * c) & 0xff; });
}

}  // namespace rayreel
