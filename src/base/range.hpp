#pragma once

#include <limits>
#include <string>

namespace rayreel {

/// The finite numbers that a field accepts.
struct Range {
    static constexpr double kLargest = std::numeric_limits<double>::max();

    double low = -kLargest;
    double high = kLargest;
    bool excludes_low = false;
    bool excludes_high = false;

    bool contains(double value) const {
        return (excludes_low ? value > low : value >= low) &&
               (excludes_high ? value < high : value <= high);
    }

    /// " from 0 to 1" or " above 0", to follow "a number". Empty if any finite number will do.
    std::string words() const;
};

}  // namespace rayreel
