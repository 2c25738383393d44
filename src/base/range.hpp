#pragma once

#include <limits>
#include <string>

namespace rayreel {

/// The finite numbers that a field accepts.
struct Range {
    static constexpr double kLargest = std::numeric_limits<double>::max();

    /// The least value that counts as above 0. Dividing by a smaller one could overflow.
    static constexpr double kLeastPositive = 1e-12;

    double low = -kLargest;
    double high = kLargest;
    bool excludes_low = false;
    bool excludes_high = false;

    bool is_too_near_zero(double value) const {
        return excludes_low && value > 0 && value < kLeastPositive;
    }

    bool contains(double value) const {
        return (excludes_low ? value > low : value >= low) && !is_too_near_zero(value) &&
               (excludes_high ? value < high : value <= high);
    }

    /// " from 0 to 1" or " above 0", to follow "a number". Empty if any finite number will do.
    std::string words() const;
    /// The same, for a message about `value`.
    std::string words_against(double value) const;
};

}  // namespace rayreel
