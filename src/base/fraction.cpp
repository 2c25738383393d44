#include "base/fraction.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

double parse_fraction(const std::string& text) {
    const auto parts = split(text, '/');
    if (parts.size() == 2) {
        const int above = parse_number<int>(parts[0]).value_or(0);
        const int below = parse_number<int>(parts[1]).value_or(0);
        if (above > 0 && below > 0) return 1.0 * above / below;
    }
    throw InputError(R"(expected a number above 0, or a fraction like "30000/1001", found {})",
                     in_quotes(text));
}

std::string fraction_text(double value) {
    constexpr std::size_t kLongestDecimal = 12;
    constexpr double kLargestTerm = 1e7;
    std::string decimal = fmt::format("{}", value);
    if (decimal.size() <= kLongestDecimal) return decimal;
    // The convergents of its continued fraction, each with the one before it.
    std::pair above(1.0, 0.0);
    std::pair below(0.0, 1.0);
    for (double rest = value;; rest = 1 / (rest - std::floor(rest))) {
        above = {std::floor(rest) * above.first + above.second, above.first};
        below = {std::floor(rest) * below.first + below.second, below.first};
        if (above.first > kLargestTerm || below.first > kLargestTerm) return decimal;
        if (std::abs(above.first / below.first - value) <= 1e-15 * value)
            return fmt::format("{}/{}", above.first, below.first);
    }
}

}  // namespace rayreel
