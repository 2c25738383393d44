#include <gmock/gmock.h>

#include <algorithm>

#include "base/maths.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

using testing::HasSubstr;

constexpr std::string_view kPlain =
    R"({"map": {"linedefs": []}, "output": {"width": 8, "height": 8}})";

std::vector<Camera> cameras_of(const Scene& scene) {
    std::vector<Camera> cameras(scene.motion.frames);
    for (int frame = 0; frame < scene.motion.frames; ++frame)
        cameras[frame] = scene.motion.shot(frame).camera;
    return cameras;
}

/// Points around a ring, so that the line turns through 360 degrees without a hairpin.
Json any_ring() {
    Json points;
    for (int i = 0, count = any_int(4, 8); i < count; ++i) {
        const Vec2 point = maths::direction(360 * (i + any_real(0, 0.5)) / count) * any_real(6, 9);
        points.push_back({point.x, point.y});
    }
    return points;
}

TEST(CameraPath, PassesEachPointAtConstantSpeedFacingWhereItGoes) {
    check_property(30, [] {
        const Json points = any_ring();
        const auto cameras = cameras_of(
            scene_of(kPlain, {set("path", {{"points", points}, {"closed", true}, {"speed", 2}})}));
        for (std::size_t i = 0; i < cameras.size(); ++i) {
            const Camera& next = cameras[(i + 1) % cameras.size()];
            const Vec2 step = next.position - cameras[i].position;
            RC_ASSERT(std::abs(length(step) * 60 / 2 - 1) < 0.01);
            RC_ASSERT(dot(step, maths::direction(cameras[i].angle)) > 0.98 * length(step));
            RC_ASSERT(std::abs(i + 1 < cameras.size() ? next.angle - cameras[i].angle
                                                      : next.angle + 360 - cameras[i].angle) < 5);
        }
        for (const Json& point : points) {
            RC_ASSERT(std::ranges::any_of(cameras, [&](const Camera& camera) {
                return length(camera.position - Vec2{point[0], point[1]}) < 0.017;
            }));
        }
    });
}

// Barry and Goldman's pyramid finds the same curve by other means.
TEST(CameraPath, IsCentripetal) {
    const std::array<Vec2, 4> p{{{0, 0}, {1, 0}, {1, 4}, {10, 4}}};
    const std::array<double, 4> knot{0, 1, 3, 6};
    const auto mix = [&](Vec2 a, Vec2 b, int from, int to) {
        return Segment{a, b}.at((1.7 - knot[from]) / (knot[to] - knot[from]));
    };
    const Vec2 middle = mix(p[1], p[2], 1, 2);
    const Vec2 expected = mix(mix(mix(p[0], p[1], 0, 1), middle, 0, 2),
                              mix(middle, mix(p[2], p[3], 2, 3), 1, 3), 1, 2);
    double nearest = kEndless;
    for (const Camera& camera :
         cameras_of(scene_of(kPlain, {"path=[[0,0],[1,0],[1,4],[10,4]]", "frames=9000"}))) {
        nearest = std::min(nearest, length(camera.position - expected));
    }
    EXPECT_LT(nearest, 0.001);
}

TEST(CameraPath, TurnsASharpCornerAndADeadEndGradually) {
    for (const char* smooth : {"path.smooth=true", "path.smooth=false"}) {
        const auto cameras =
            cameras_of(scene_of(kPlain, {"path=[[0,0],[-4,0.1],[-8,-0.1],[-8,4],[-8,0]]", smooth}));
        for (std::size_t i = 1; i < cameras.size(); ++i)
            EXPECT_LT(std::abs(cameras[i].angle - cameras[i - 1].angle), 6.5);
    }
}

TEST(CameraPath, ThePaceSetsTheLengthOrTheLengthThePace) {
    const auto cameras = [](std::vector<std::string> sets) {
        sets.insert(sets.begin(), {"path=[[0,0],[3,0]]", "path.smooth=false", "fps=10"});
        return cameras_of(scene_of(kPlain, sets));
    };
    EXPECT_EQ(cameras({}).size(), 21);
    EXPECT_EQ(cameras({"path.speed=3"}).size(), 11);
    EXPECT_EQ(cameras({"path.duration=4"}).size(), 41);
    EXPECT_EQ(cameras({"path.closed=true"}).size(), 40);
    EXPECT_DOUBLE_EQ(cameras({"frames=7"})[6].position.x, 3);
    EXPECT_DOUBLE_EQ(cameras({"frames=7"})[1].position.x, 0.5);
    EXPECT_DOUBLE_EQ(cameras({"frames=6", "path.closed=true"})[5].position.x, 1);
    EXPECT_DOUBLE_EQ(cameras({"frames=99", "path.speed=3"})[98].position.x, 3);
    EXPECT_NEAR(cameras({"frames=99", "path.speed=3", "path.closed=true"})[45].position.x, 1.5,
                1e-9);
}

TEST(CameraPath, AngleAndLookAtTakeOverTheHeading) {
    EXPECT_EQ(shot_of(scene_of(kPlain, {"path=[[0,0],[0,3]]"})).camera.angle, 90);
    EXPECT_EQ(shot_of(scene_of(kPlain, {"path=[[0,0],[0,3]]", "angle=0"})).camera.angle, 0);
    EXPECT_DOUBLE_EQ(
        shot_of(scene_of(kPlain, {"path=[[0,0],[0,3]]", "lookAt=[2,-2]"})).camera.angle, -45);
}

TEST(CameraPath, ARouteKeepsClearOfTheWallsOfAnyMaze) {
    check_property(25, [] {
        const int rooms = any_int(3, 7);
        const auto rows = any_maze(rooms);
        Json points{{1.5, 1.5}, {2 * rooms - 0.5, 2 * rooms - 0.5}};
        points.push_back({2 * any_int(0, rooms - 1) + any_real(1.3, 1.7),
                          2 * any_int(0, rooms - 1) + any_real(1.3, 1.7)});
        const Json path{
            {"points", points}, {"route", true}, {"closed", true}, {"smooth", any_int(0, 1) == 1}};
        for (const Camera& camera :
             cameras_of(scene_of(kPlain, {set("map", rows), set("path", path), "fps=20"}))) {
            for (int turn = 0; turn < 360; turn += 30) {
                const Cell cell = cell_at(camera.position + maths::direction(turn) * 0.2);
                RC_ASSERT(rows[cell.row][cell.column] == '.');
            }
        }
    });
}

TEST(CameraPath, ARouteIsShortAndGoesRoundLinedefs) {
    const std::string hall = set("map", std::vector(9, std::string(9, '.')));
    const std::string path =
        R"(path={"points": [[1.5, 1.5], [7.5, 3.5]], "route": true, "speed": 1})";
    EXPECT_NEAR(scene_of(kPlain, {hall, path}).motion.frames / 60.0, std::sqrt(40), 0.04);
    EXPECT_NEAR(scene_of(kPlain, {hall, path, R"(map.linedefs=[{"start": [4, 0], "end": [4, 7]}])"})
                        .motion.frames /
                    60.0,
                12, 0.7);
}

/// A route in an open hall, beside a linedef from (`x`, -2) to (`x`, 4).
Scene route_by_linedef(double x, Vec2 from, Vec2 to, bool is_smooth) {
    const Json linedef{{"start", {x, -2}}, {"end", {x, 4}}};
    const Json path{
        {"points", {{from.x, from.y}, {to.x, to.y}}}, {"route", true}, {"smooth", is_smooth}};
    return scene_of(kPlain, {set("map", std::vector(7, std::string(7, '.'))),
                             set("map.linedefs", Json::array({linedef})), set("path", path)});
}

TEST(CameraPath, ARouteFromBesideALinedefGoesStraightWhereItCan) {
    for (const Camera& camera : cameras_of(route_by_linedef(3.5, {3.2, 1.2}, {3.2, 2.9}, true)))
        EXPECT_NEAR(camera.position.x, 3.2, 1e-9);
}

TEST(CameraPath, ARouteChangesSidesOnlyPastTheEndOfALinedef) {
    check_property(60, [] {
        const double x = any_real(3, 4);
        const auto any_stop = [&] {
            return Vec2{x + (2 * any_int(0, 1) - 1) * any_real(0.02, 0.9), any_real(0.2, 3.8)};
        };
        const Vec2 from = any_stop();
        const Vec2 to = any_stop();
        RC_PRE(length(to - from) > 0.01);
        const auto cameras = cameras_of(route_by_linedef(x, from, to, any_int(0, 1) == 1));
        RC_ASSERT(length(cameras.back().position - to) < 1e-6);
        for (std::size_t i = 1; i < cameras.size(); ++i) {
            const Vec2 place = cameras[i].position;
            RC_ASSERT((place.x < x) == (cameras[i - 1].position.x < x) || place.y > 4);
        }
    });
}

TEST(CameraPath, FaultsNameThePointOrTheFrame) {
    const std::string split = R"(map=["..#.."])";
    const std::string path = "path=[[0.5,0.5],[4.5,0.5]]";
    EXPECT_EQ(fault_of(kPlain, {split, path, "frames=2"}),
              "a.json: camera: frame 1 is reached through a wall at (2.00, 0.50); move the points, "
              "or set camera.path.route or camera.noclip; rayreel preview shows where");
    EXPECT_EQ(fault_of(kPlain, {split, path, "noclip=true"}), "");
    EXPECT_EQ(fault_of(kPlain, {split, "path=[[0,0.5],[2,0.5]]"}), "");
    EXPECT_THAT(fault_of(kPlain, {split, "path=[[2,0.5],[4,0.5]]", "frames=2"}),
                HasSubstr("through a wall"));
    EXPECT_EQ(fault_of(kPlain, {split, path, "path.route=true"}),
              "a.json: camera.path: points[1] at (4.5, 0.5) cannot be reached from (0.5, 0.5): "
              "walls shut it off; rayreel preview shows what lies between");
    EXPECT_EQ(fault_of(kPlain, {split, path, "path.route=true", "map.outside=open"}), "");
    EXPECT_THAT(fault_of(kPlain, {"path=[[1,1],[1,1]]"}), HasSubstr("all in one place"));
    EXPECT_THAT(fault_of(kPlain, {"path=[[1,1],[1,1,2]]"}),
                HasSubstr("points[1]: expected a point [x, y]"));

    const std::string fence = R"(map.linedefs=[{"start": [2, 0], "end": [2, 1]}])";
    EXPECT_THAT(fault_of(kPlain, {fence, path, "frames=8"}),
                HasSubstr("frame 3 is reached through a wall"));
    EXPECT_THAT(fault_of(kPlain, {fence, "x=2", "y=0.5"}),
                HasSubstr("frame 0 is at (2.00, 0.50), in the linedef"));
    EXPECT_THAT(fault_of(kPlain, {fence, "path=[[1.9,0.5],[2,3],[2.1,0.5]]", "path.smooth=false",
                                  "path.closed=true", "frames=9"}),
                HasSubstr("frame 0 is reached through a wall"));
}

}  // namespace
}  // namespace rayreel
