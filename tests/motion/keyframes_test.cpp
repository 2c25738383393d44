#include "motion/keyframes.hpp"

#include <gtest/gtest.h>

#include "support/scenes.hpp"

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

TEST(Keyframes, AStepAtARoundedTimeIsOnItsFrame) {
    for (const int fps : {16, 24, 30, 60}) {
        Json keys;
        for (int frame = 0; frame < 9; ++frame) {
            keys.push_back({{"t", std::round(1000.0 * frame / fps) / 1000},
                            {"value", frame},
                            {"ease", "step"}});
        }
        const Scene scene = scene_of(kRoom, {set("angle", keys), set("fps", fps)});
        EXPECT_EQ(scene.motion.frames, 9);
        for (int frame = 0; frame < 9; ++frame)
            EXPECT_EQ(shot_of(scene, frame).camera.angle, frame);
    }
}

TEST(Keyframes, AStepKeepsItsTimeIfItIsLaterOrTheFrameHasAKey) {
    const Scene scene = scene_of(kRoom, {"fps=10", R"(angle=[{"t": 0, "value": 0},
        {"t": 0.1006, "value": 1, "ease": "step"}, {"t": 0.2, "value": 2},
        {"t": 0.2001, "value": 3, "ease": "step"}])"});
    EXPECT_EQ(shot_of(scene, 1).camera.angle, 0);
    EXPECT_EQ(shot_of(scene, 2).camera.angle, 2);
}

}  // namespace
}  // namespace rayreel
