#include "scene/moving_parts.hpp"

#include "motion/expression.hpp"

namespace rayreel {

std::optional<double> constant_of(const Json& value, const Range& range) {
    if (value.is_number()) return value.get<double>();
    if (!value.is_string()) return std::nullopt;
    const Expression expression(value.get<std::string>());
    if (expression.uses_time()) return std::nullopt;
    const double number = expression.at({});
    return range.contains(number) ? std::optional(number) : std::nullopt;
}

}  // namespace rayreel
