#include "motion/keyframes.hpp"

#include <gtest/gtest.h>

namespace rayreel {
namespace {

TEST(Keyframes, TheEaseShapesTheWayToItsKey) {
    const auto at_a_quarter = [](Ease ease) { return value_at({{1, 0}, {5, 32, ease}}, 2); };
    EXPECT_EQ(at_a_quarter(Ease::kLinear), 8);
    EXPECT_EQ(at_a_quarter(Ease::kIn), 2);
    EXPECT_EQ(at_a_quarter(Ease::kOut), 14);
    EXPECT_EQ(at_a_quarter(Ease::kInOut), 5);
    EXPECT_EQ(at_a_quarter(Ease::kStep), 0);
}

TEST(Keyframes, TheEndsHoldAndAStepLandsOnItsKey) {
    const Keyframes keys{{1, 3}, {2, 7, Ease::kStep}, {3, 9}};
    EXPECT_EQ(value_at(keys, 0), 3);
    EXPECT_EQ(value_at(keys, 2), 7);
    EXPECT_EQ(value_at(keys, 100), 9);
}

}  // namespace
}  // namespace rayreel
