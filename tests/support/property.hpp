#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace rayreel {

/// Checks `property` on `cases` random inputs, the same ones in every run.
template <class Property>
void check_property(int cases, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'270'102;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

/// From `low` to `high`, both included. Only for use inside a property.
inline int any_int(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

inline double any_real(double low, double high) {
    return low + (high - low) * (any_int(0, 1'000'002) + 0.37) / 1'000'003;
}

}  // namespace rayreel
