#include <gmock/gmock.h>

#include <numbers>

#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

Camera after(const std::string& script, std::vector<std::string> sets = {}) {
    sets.insert(sets.begin(), "keys.script=" + script);
    const Scene scene = scene_of(kRoom, sets);
    return shot_of(scene, scene.motion.frames - 1).camera;
}

void expect_at(const Camera& camera, Vec2 place) {
    EXPECT_NEAR(camera.position.x, place.x, 1e-4);
    EXPECT_NEAR(camera.position.y, place.y, 1e-4);
}

TEST(KeyScript, EachKeyDoesItsJob) {
    expect_at(after(R"([["W", 0.5]])"), {3.5, 2.5});
    expect_at(after(R"([["s", 0.25], ["", 1], ["WS", 1]])"), {2, 2.5});
    expect_at(after(R"([["E", 0.5]])"), {2.5, 3.5});
    expect_at(after(R"([["A", 1], ["Q", 0.5]])"), {1.5, 2.5});
    EXPECT_EQ(after(R"([["D", 0.5]])").angle, 45);
    const double radius = 2 / (std::numbers::pi / 2);
    expect_at(after(R"([["WD", 1]])"), {2.5 + radius, 2.5 + radius});
}

TEST(KeyScript, SlidesAlongBothKindsOfWall) {
    const double along = 2.5 + 2 * std::sin(std::numbers::pi / 18) * 3;
    expect_at(after(R"([["W", 3]])", {"angle=10"}), {3.8, along});
    expect_at(
        after(R"([["W", 3]])", {"angle=10", R"(map.linedefs=[{"start": [3, 0], "end": [3, 5]}])"}),
        {2.8, along});
    expect_at(after(R"([["W", 9]])", {"angle=30"}), {3.8, 3.8});
    expect_at(after(R"([["W", 3]])", {"noclip=true"}), {8.5, 2.5});
    expect_at(after(R"([["W", 1], ["S", 0.5]])", {"x=4"}), {3, 2.5});
    expect_at(after(R"([["S", 1], ["W", 0.5]])", {"x=1"}), {2, 2.5});
    expect_at(after(R"([["Q", 1], ["E", 0.5]])", {"y=1"}), {2.5, 2});
}

Json any_script() {
    Json script;
    for (int i = any_int(1, 8); i > 0; --i) {
        script.push_back(
            {*rc::gen::element<std::string>("W", "WD", "WA", "SQ", "E", "D"), any_real(0, 1)});
    }
    return script;
}

TEST(KeyScript, PassesTheSamePlacesAtAnyFrameRate) {
    check_property(20, [] {
        const std::string script = set("keys.script", any_script());
        const Scene slow = scene_of(kRoom, {script, "fps=24"});
        const Scene fast = scene_of(kRoom, {script, "fps=60"});
        for (int twelfth = 0; 2 * twelfth < slow.motion.frames; ++twelfth) {
            RC_ASSERT(length(shot_of(slow, 2 * twelfth).camera.position -
                             shot_of(fast, 5 * twelfth).camera.position) < 1e-9);
        }
    });
}

TEST(KeyScript, NeverTunnelsAtAnySpeed) {
    check_property(150, [] {
        // A wedge with a sharp corner, cut by a cell.
        const Scene scene = scene_of(R"({
            "map": {"grid": ["..#"], "outside": "open", "polygons": [{"points": [[-9, 0], [9, 0], [9, 1]]}]},
            "camera": {"x": 1, "y": 0.25}})",
                                     {set("keys", {{"script", any_script()},
                                                   {"moveSpeed", std::pow(10, any_real(0, 7))},
                                                   {"radius", any_real(0, 0.4) * any_int(0, 1)}}),
                                      set("angle", any_real(0, 360))});
        for (const auto& [seconds, place] : scene.motion.course->waypoints) {
            RC_ASSERT(place.x < 2 && place.y > 0 && place.y < (place.x + 9) / 18);
        }
    });
}

TEST(KeyScript, FaultsSayWhatWouldDo) {
    EXPECT_EQ(
        fault_of(kRoom, {R"(keys=[["WX", 1]])"}),
        R"(a.json: camera.keys.script[0][0]: expected any of the keys W, S, A, D, Q and E, or "" for none, found "WX")");
    EXPECT_THAT(fault_of(kRoom, {R"(keys=[["W", 1]])", "x=2+t"}),
                testing::HasSubstr("camera.x: expected a plain number"));
    EXPECT_THAT(fault_of(kRoom, {R"(keys=[["W", 1e9]])"}), testing::HasSubstr("limit of 10000 s"));
}

}  // namespace
}  // namespace rayreel
