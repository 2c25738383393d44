#include "base/range.hpp"

#include <fmt/core.h>

namespace rayreel {

std::string Range::words() const {
    if (low == -kLargest) return "";
    if (high == kLargest) return fmt::format(" {} {}", excludes_low ? "above" : "of at least", low);
    if (!excludes_low) return fmt::format(" from {} to {}", low, high);
    return fmt::format(" above {} and {} {}", low, excludes_high ? "below" : "at most", high);
}

std::string Range::words_against(double value) const {
    return (is_too_near_zero(value) ? Range{kLeastPositive} : *this).words();
}

}  // namespace rayreel
