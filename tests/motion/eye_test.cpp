#include <gmock/gmock.h>

#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHall = R"({
    "map": {"grid": ["..a......."], "wallHeight": 1, "legend": {
        "a": {"floorHeight": 0.2, "ceilingHeight": 3}, "b": {"floorHeight": 0.4, "ceilingHeight": 3},
        "c": {"floorHeight": 0.6, "ceilingHeight": 3}, "p": {"floorHeight": -4},
        "l": {"ceilingHeight": 0.4}, "D": {"door": true}}},
    "camera": {"x": 0.5, "y": 0.5},
    "output": {"width": 8, "height": 8, "fps": 60}})";

std::string hall_row(const std::string& row) {
    return set("map.grid", Json::array({row}));
}

/// Rests for a second, goes from 0.5 to `x` in `seconds`, and rests for two.
std::string stroll(double x, double seconds, const char* ease = "linear") {
    return set("camera.x", {{{"t", 1}, {"value", 0.5}},
                            {{"t", 1 + seconds}, {"value", x}, {"ease", ease}},
                            {{"t", 3 + seconds}, {"value", x}}});
}

std::vector<double> eyes_of(const Scene& scene) {
    std::vector<double> heights(scene.motion.frames);
    for (int frame = 0; frame < scene.motion.frames; ++frame)
        heights[frame] = shot_of(scene, frame).camera.z;
    return heights;
}

double opening_in(const Scene& scene, int frame, Vec2 place) {
    const Map& map = *scene.stage.map;
    return map.levels_of(map.area_at(place), shot_of(scene, frame).world).ceiling;
}

TEST(Eye, ClimbsStairsWithoutAJoltAndIsExactAtRest) {
    check_property(10, [] {
        const int seconds = any_int(2, 4);
        const auto eyes =
            eyes_of(scene_of(kHall, {hall_row(".abcc"), stroll(any_real(3.01, 4.5), seconds)}));
        RC_ASSERT(eyes[60] == 0.5);
        RC_ASSERT(eyes[60 + 60 * seconds] == 0.6 + 0.5);
        for (std::size_t i = 2; i < eyes.size(); ++i) {
            RC_ASSERT(eyes[i] - eyes[i - 1] > -1e-12);
            RC_ASSERT(eyes[i] - eyes[i - 1] < 0.02);
            RC_ASSERT(std::abs(eyes[i] - 2 * eyes[i - 1] + eyes[i - 2]) < 0.003);
        }
    });
}

TEST(Eye, FallsOnlyPastTheEdge) {
    const auto eyes = eyes_of(scene_of(kHall, {hall_row("..ppp"), stroll(4.5, 2)}));
    EXPECT_EQ(eyes[104], 0.5);
    EXPECT_EQ(eyes.back(), -3.5);
    for (std::size_t i = 1; i < eyes.size(); ++i) EXPECT_NEAR(eyes[i], eyes[i - 1], 0.11);
}

TEST(Eye, ACutDoesNotGlideAndALiftDoesNotLag) {
    const auto eyes = eyes_of(scene_of(kHall, {hall_row(".c"), stroll(1.5, 1, "step")}));
    EXPECT_EQ(eyes[119], 0.5);
    EXPECT_EQ(eyes[120], 0.6 + 0.5);
    const Scene lift = scene_of(kHall, {hall_row("a."), "map.legend.a.floorHeight=t", "frames=61"});
    EXPECT_EQ(shot_of(lift, 30).camera.z, 1);
}

TEST(Eye, DucksBeforeALintel) {
    EXPECT_THAT(fault_of(kHall, {hall_row("..l.."), stroll(4.5, 4)}),
                testing::ContainsRegex(R"(frame 15[01] .*map.legend.*l)"));
    const auto eyes = eyes_of(scene_of(kHall, {hall_row("..l.."), stroll(4.5, 4), "headroom=0.1"}));
    for (int frame = 151; frame < 210; ++frame) EXPECT_NEAR(eyes[frame], 0.3, 1e-9);
    for (std::size_t i = 1; i < eyes.size(); ++i) EXPECT_NEAR(eyes[i], eyes[i - 1], 0.011);
}

TEST(Eye, FliesLevelOverWallsUnderASky) {
    const std::vector<std::string> sets{hall_row(".#.D."), stroll(4.5, 2), "shading.ceiling=sky"};
    EXPECT_THAT(fault_of(kHall, sets), HasSubstr("raise camera.z above 1"));
    const Scene scene = scene_of(kHall, {sets[0], sets[1], sets[2], "camera.z=1.5",
                                         R"(map.linedefs=[{"start": [2.5,0], "end": [2.5,1]}])"});
    for (int frame = 0; frame < scene.motion.frames; ++frame) {
        EXPECT_EQ(shot_of(scene, frame).camera.z, 1.5);
        EXPECT_TRUE(shot_of(scene, frame).world.doors.empty());
    }
    const Scene keys =
        scene_of(kHall, {sets[0], sets[2], "camera.z=1.5", R"(keys.script=[["W", 1]])"});
    EXPECT_NEAR(shot_of(keys, 60).camera.position.x, 2.5, 1e-9);
}

TEST(Eye, FaultsNameTheFrameAndTheArea) {
    EXPECT_THAT(fault_of(kHall, {hall_row("c"), "camera.z=0.5"}),
                HasSubstr("under the floor of map.legend"));
    EXPECT_THAT(fault_of(kHall, {hall_row("."), "camera.z=1.5"}),
                HasSubstr("above the ceiling of the default area"));
    // With a frame on the step's edge, and with none on the step at all.
    for (const char* fps : {"fps=2", "fps=0.5"}) {
        EXPECT_THAT(fault_of(kHall, {hall_row("..c.."), stroll(3.5, 3), fps}),
                    HasSubstr("the step of map.legend"));
    }
    EXPECT_THAT(fault_of(kHall, {hall_row("..l.."), "path=[[0.5,0.5],[4.5,0.5]]", "frames=2"}),
                HasSubstr("the lintel of map.legend"));
    EXPECT_THAT(fault_of(kHall, {"map.legend.a.floorHeight=frame", "frames=9", "noclip=true"}),
                HasSubstr("frame 4 gives a ceilingHeight of 3"));
}

TEST(Doors, RiseInTimeAndShutBehind) {
    const Scene scene = scene_of(kHall, {hall_row("..D..D"), stroll(4.5, 4)});
    for (int frame = 0; frame < scene.motion.frames; ++frame) {
        const double opening = opening_in(scene, frame, {2.5, 0.5});
        const double away = std::abs(shot_of(scene, frame).camera.position.x - 2.5);
        EXPECT_TRUE(away > 0.7 || opening == 1) << frame;
        EXPECT_TRUE(away < 2.4 || opening == 0) << frame;
        EXPECT_NEAR(opening, opening_in(scene, std::max(frame - 1, 0), {2.5, 0.5}), 0.04);
        EXPECT_EQ(opening_in(scene, frame, {5.5, 0.5}), 0);
    }
}

TEST(Doors, OpenForAFastCameraAndOneThatStandsButNotForACut) {
    const std::string row = hall_row("..D.....");
    EXPECT_EQ(
        opening_in(scene_of(kHall, {row, "path=[[0.5,0.5],[7.5,0.5]]", "frames=3"}), 0, {2.5, 0.5}),
        1);
    EXPECT_EQ(opening_in(scene_of(kHall, {row, "camera.x=2.5"}), 0, {2.5, 0.5}), 1);
    EXPECT_EQ(opening_in(scene_of(kHall, {row, stroll(4.5, 1, "step")}), 120, {2.5, 0.5}), 0);
}

TEST(Doors, ALoopHasNoSeam) {
    const Scene scene = scene_of(
        kHall,
        {R"(map.grid=[".D..", ".##.", "a..."])",
         R"(path={"points": [[0.5,0.5],[3.5,0.5],[3.5,2.5],[0.5,2.5]], "closed": true, "smooth": false, "speed": 3})"});
    const int last = scene.motion.frames - 1;
    EXPECT_EQ(opening_in(scene, 0, {1.5, 0.5}), 1);
    EXPECT_EQ(opening_in(scene, last, {1.5, 0.5}), 1);
    EXPECT_NEAR(shot_of(scene, last).camera.z, shot_of(scene, 0).camera.z, 0.01);
}

/// Goes round a block in 8 seconds, with its last frame where its first is, and rests there.
Scene keyed_lap(const Json& grid, double rest, const char* ease = "linear") {
    const auto keys = [&](std::vector<double> values) {
        Json list;
        for (std::size_t i = 0; i < values.size(); ++i)
            list.push_back({{"t", 2 * i}, {"value", values[i]}, {"ease", ease}});
        return list;
    };
    return scene_of(kHall, {set("map.grid", grid), set("camera.x", keys({0.5, 3.5, 3.5, 0.5, 0.5})),
                            set("camera.y", keys({0.5, 0.5, 3.5, 3.5, 0.5})),
                            set("frames", static_cast<int>(60 * (8 + rest)) + 1)});
}

TEST(Doors, KeyframesThatReturnToTheirStartHaveNoSeam) {
    const Json grid = {".D..", "D##.", ".##.", "...."};
    for (const Scene& scene :
         {keyed_lap(grid, 0), keyed_lap(grid, 0, "inOut"), keyed_lap(grid, 0.5)}) {
        const int frames = scene.motion.frames;
        for (const Vec2 door : {Vec2{1.5, 0.5}, Vec2{0.5, 1.5}}) {
            EXPECT_GT(opening_in(scene, 0, door), 0.5);
            EXPECT_DOUBLE_EQ(opening_in(scene, frames - 1, door), opening_in(scene, 0, door));
            for (int frame = 1; frame < frames; ++frame)
                EXPECT_NEAR(opening_in(scene, frame, door), opening_in(scene, frame - 1, door),
                            0.04);
        }
    }
}

TEST(Doors, StayShutForACameraThatReturnsAndWaits) {
    const Scene scene = keyed_lap({".D..", ".##.", ".##.", "...."}, 2);
    EXPECT_EQ(opening_in(scene, scene.motion.frames - 1, {1.5, 0.5}), 0);
}

TEST(KeyScript, ClimbsStepsDropsAndWaitsForALift) {
    const auto end_of = [](const std::string& row, std::vector<std::string> sets = {}) {
        sets.insert(sets.begin(), {hall_row(row), R"(keys.script=[["W", 4]])"});
        return shot_of(scene_of(kHall, sets), 240).camera.position.x;
    };
    EXPECT_NEAR(end_of(".ab.Dp"), 5.8, 1e-6);
    EXPECT_NEAR(end_of(".b."), 0.8, 1e-6);
    EXPECT_NEAR(end_of(".b.", {"stepHeight=0.4"}), 2.8, 1e-6);
    EXPECT_NEAR(end_of("..l."), 1.8, 1e-6);
    EXPECT_NEAR(end_of(".p."), 1.8, 1e-6);
    EXPECT_NEAR(end_of(".ac", {"map.legend.a.floorHeight=0.6*progress"}), 2.8, 1e-6);
}

TEST(KeyScript, KeepsTheViewersRightWhereYPointsUp) {
    const Scene scene =
        scene_of(kRoom, {"map.yAxis=up", R"(keys.script=[["E", 0.5], ["D", 0.5]])"});
    const Camera camera = shot_of(scene, scene.motion.frames - 1).camera;
    EXPECT_NEAR(camera.position.y, 1.5, 1e-9);
    EXPECT_EQ(camera.angle, -45);
}

}  // namespace
}  // namespace rayreel
