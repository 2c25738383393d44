#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

using testing::HasSubstr;

/// A pillar at (2, 1), and frames at 0 and 1 seconds.
constexpr std::string_view kPillar = R"({"map": [".....", "..#..", "....."],
    "camera": {"x": [{"t": 0, "value": 0.5}, {"t": 1, "value": 4.5}], "y": 1.5},
    "output": {"fps": 1, "frames": 2}})";

TEST(KeyedWay, AMoveThroughAWallBetweenFramesIsAFault) {
    EXPECT_THAT(fault_of(kPillar), HasSubstr("frame 1 is reached through a wall at (2.00, 1.50)"));
    EXPECT_THAT(fault_of(kPillar, {"y=0.5", R"(map.linedefs=[{"start": [1, 0], "end": [1, 1]}])"}),
                HasSubstr("through a wall at (1.00, 0.50)"));
    EXPECT_THAT(
        fault_of(kPillar,
                 {R"(x=[{"t": 0, "value": 1}, {"t": 0.5, "value": 4}, {"t": 1, "value": 1}])"}),
        HasSubstr("through a wall"));
}

TEST(KeyedWay, CutsDetoursAndTouchesAreLegal) {
    for (
        const char* change :
        {"noclip=true", "x=0.5+4*t", "y=1", "y=2",
         R"(x=[{"t": 0, "value": 0.5}, {"t": 0.7, "value": 4.5, "ease": "step"}])",
         R"(x=[{"t": 0, "value": 0}, {"t": 0.7, "value": 2}])",
         R"(y=[{"t": 0, "value": 1.5}, {"t": 0.2, "value": 0.5}, {"t": 0.8, "value": 0.5}, {"t": 1, "value": 1.5}])"}) {
        EXPECT_EQ(fault_of(kPillar, {change}), "") << change;
    }
}

}  // namespace
}  // namespace rayreel
