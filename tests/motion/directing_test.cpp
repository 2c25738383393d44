#include <gmock/gmock.h>

#include <algorithm>

#include "base/maths.hpp"
#include "motion/expression.hpp"
#include "scene/scene_digest.hpp"
#include "support/property.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

constexpr std::string_view kOpenGround =
    R"({"map": {"linedefs": []}, "output": {"width": 8, "height": 8}})";

/// A scene's poses, and their changes from frame to frame, by the second.
struct Film {
    explicit Film(const Scene& scene) {
        const double fps = scene.motion.fps;
        for (int frame = 0; frame < scene.motion.frames; ++frame) {
            const Camera camera = shot_of(scene, frame).camera;
            if (frame > 0) {
                speeds.push_back(length(camera.position - places.back()) * fps);
                turns.push_back((camera.angle - angles.back()) * fps);
            }
            places.push_back(camera.position);
            angles.push_back(camera.angle);
        }
    }
    Film(std::initializer_list<std::string> sets) : Film(scene_of(kOpenGround, sets)) {}

    double nearest_to(Vec2 point) const {
        double gap = kEndless;
        for (const Vec2 place : places) gap = std::min(gap, length(place - point));
        return gap;
    }

    std::vector<Vec2> places;
    std::vector<double> angles;
    std::vector<double> speeds;
    std::vector<double> turns;
};

double largest_jump(const std::vector<double>& values) {
    double jump = 0;
    for (std::size_t i = 1; i < values.size(); ++i)
        jump = std::max(jump, std::abs(values[i] - values[i - 1]));
    return jump;
}

TEST(TimedPath, WalksInSlowsLooksAtTheBarrelAndWalksOn) {
    const Film film(scene_of(R"json({
        "map": {"grid": ["..........", "..........", "......B..."], "legend": {"B": "#a0522d"}},
        "camera": {
            "path": [[0.5, 0.5], {"x": 4.5, "y": 0.5, "t": 3, "hold": 1}, [9.5, 0.5]],
            "angle": "lerp(heading, 45, smoothstep(2, 3, t) - smoothstep(4, 5, t))"}})json"));
    for (int frame = 180; frame <= 240; ++frame) {
        EXPECT_NEAR(film.places[frame].x, 4.5, 1e-9);
        EXPECT_NEAR(film.angles[frame], maths::angle_of(Vec2{6.5, 2.5} - film.places[frame]), 1e-6);
    }
    EXPECT_TRUE(std::ranges::is_sorted(film.places, {}, &Vec2::x));
    EXPECT_LT(largest_jump(film.speeds), 0.06);
    EXPECT_LT(largest_jump(film.turns), 5);
    EXPECT_NEAR(film.speeds[360], 1.5, 1e-6);
    EXPECT_LT(film.speeds.back(), 0.01);
    EXPECT_NEAR(film.places.back().x, 9.5, 1e-9);
    EXPECT_EQ(film.angles.back(), 0);
}

TEST(TimedPath, KeepsAnyTimesWithoutGoingBackOrJerking) {
    check_property(30, [] {
        Json points{{0, 0}};
        std::vector<std::pair<int, double>> due;
        double x = 0;
        int second = 0;
        for (int i = any_int(1, 5); i > 0; --i) {
            Json point{{"x", x += any_real(0.1, 4)}, {"y", 0}};
            second += any_int(2, 4);
            const bool has_time = any_int(0, 2) > 0;
            if (has_time) {
                point["t"] = second;
                due.emplace_back(second, x);
            }
            if (any_int(0, 1) == 1) {
                point["hold"] = 1;
                ++second;
                if (has_time) due.emplace_back(second, x);
            }
            points.push_back(point);
        }
        const Film film({set("path", points)});
        for (const auto& [time, place] : due)
            RC_ASSERT(std::abs(film.places.at(60 * time).x - place) < 1e-9);
        for (std::size_t i = 1; i < film.places.size(); ++i)
            RC_ASSERT(film.places[i].x > film.places[i - 1].x - 1e-9);
        // The last frame of a path with no times may be a short stride.
        RC_PRE(!due.empty());
        RC_ASSERT(largest_jump(film.speeds) < 0.15 * std::ranges::max(film.speeds));
    });
}

TEST(TimedPath, DoesNotTurnWhileItRestsOnACorner) {
    for (const char* kind : {"path.smooth=false", "path.smooth=true", "path.route=true"}) {
        const Film film(
            {R"(path=[[0,0],{"x":3,"y":0,"t":3,"hold":1},[3,3]])", kind, "preset=natural"});
        EXPECT_LT(length(film.places[210] - Vec2{3, 0}), 1e-9) << kind;
        EXPECT_EQ(film.angles[180], film.angles[240]) << kind;
        EXPECT_LT(std::abs(film.turns[179]) + std::abs(film.turns[240]), 1) << kind;
    }
}

TEST(TimedPath, FillsAGivenLengthAndLoopsWithoutAJerk) {
    const std::string path = R"(path=[[0,0],{"x":4,"y":0,"hold":1},[4,4]])";
    EXPECT_EQ(Film({path, "path.duration=9"}).places.size(), 541);
    const Film filled({path, "frames=301"});
    EXPECT_LT(length(filled.places[150] - Vec2{4, 0}), 1e-9);
    EXPECT_LT(length(filled.places[300] - Vec2{4, 4}), 1e-9);
    const Film laps({path, "path.closed=true", "path.duration=12", "duration=25"});
    EXPECT_GT(laps.speeds[720], 1);
    EXPECT_LT(largest_jump(laps.speeds), 0.06);
}

TEST(TimedPath, TimesThatCannotBeKeptAreNamed) {
    EXPECT_EQ(
        fault_of(kOpenGround, {R"(path=[[0,0],{"x":1,"y":0,"t":2,"hold":1},{"x":2,"y":0,"t":3}])"}),
        "a.json: camera.path: points[2] has t = 3, but the times and holds before it take "
        "until 3; give it a later t");
    EXPECT_THAT(fault_of(kOpenGround, {R"(path=[[0,0],{"x":1,"y":0,"t":5},[2,0]])", "duration=4"}),
                HasSubstr("take 5 s, which leaves no time"));
    EXPECT_THAT(fault_of(kOpenGround, {R"(path=[[0,0],{"x":1,"y":0,"t":5}])", "path.duration=4"}),
                HasSubstr("take 5 s, past the duration of 4 s"));
}

TEST(TimedPath, MayRestAgainstAWallButNotPassIt) {
    const std::string map = R"(map=["..#.."])";
    EXPECT_EQ(
        fault_of(kOpenGround, {map, R"(path=[{"x":0,"y":0.5,"hold":1},{"x":2,"y":0.5,"hold":1}])"}),
        "");
    EXPECT_THAT(
        fault_of(kOpenGround, {map, R"(path=[[0.5,0.5],{"x":4.5,"y":0.5,"t":1}])", "fps=1"}),
        HasSubstr("through a wall"));
}

TEST(TurnRadius, SetsTheRateOfATurnAtAPointThatIsStillPassed) {
    const auto film = [](double radius) {
        return Film({R"(path={"points": [[0,0],[20,0],[20,20]], "route": true, "speed": 2})",
                     set("path.turnRadius", radius)});
    };
    for (const double radius : {2.0, 4.0}) {
        EXPECT_NEAR(std::ranges::max(film(radius).turns) / maths::to_degrees(2 / radius), 1, 0.05);
        EXPECT_LT(film(radius).nearest_to({20, 0}), 0.02);
    }
}

TEST(TurnRadius, GivesWayToTheWallsOfAnyMaze) {
    check_property(20, [] {
        const auto rows = any_maze(4);
        const Json points{{1.5, 1.5}, {7.5, 7.5}, {2 * any_int(1, 3) + 1.5, 3.5}};
        Json path{{"points", points},
                  {"route", true},
                  {"closed", any_int(0, 1) == 1},
                  {"turnRadius", any_real(0.1, 5)}};
        if (any_int(0, 1) == 1) path["radius"] = 0.3;
        const Film film({set("map", rows), set("path", path), "fps=20"});
        RC_ASSERT(film.nearest_to({7.5, 7.5}) < 0.05);
        for (const Vec2 place : film.places) {
            for (int turn = 0; turn < 360; turn += 30) {
                const Cell cell = cell_at(place + maths::direction(turn) * 0.2);
                RC_ASSERT(rows[cell.row][cell.column] == '.');
            }
        }
    });
}

TEST(Directing, WhatChangesPosesChangesTheDigest) {
    const auto digest = [](const std::string& change) {
        return scene_digest(
            scene_of(kOpenGround, {R"(path={"points": [[0,0],{"x":4,"y":0},[4,4]], "route": true})",
                                   "frames=300", "lookAt=[9,9]", change}));
    };
    for (const char* change : {"path.turnRadius=1", "path.points[1].t=1", "path.points[1].hold=1",
                               "lookAt[0]=8", "lookAt[1]=9+t", "fps=60000/1001"})
        EXPECT_NE(digest(change), digest("fps=120/2")) << change;
    EXPECT_EQ(digest("fps=60"), digest("fps=120/2"));
}

TEST(Directing, LookAtMovesAndKeysMayGiveFrames) {
    const Film film(
        {"x=0", "y=0", "fps=30000/1001",
         R"(lookAt={"x": 1, "y": [{"t": 0, "value": -1}, {"frame": 10, "value": 1}]})"});
    ASSERT_EQ(film.angles.size(), 11);
    EXPECT_NEAR(film.angles[0], -45, 1e-9);
    EXPECT_NEAR(film.angles[5], 0, 1e-9);
    EXPECT_NEAR(film.angles[10], 45, 1e-9);
    EXPECT_THAT(fault_of(kRoom, {R"(angle=[{"t": 1, "frame": 2, "value": 0}])"}),
                HasSubstr("cannot stand with t"));
    EXPECT_THAT(fault_of(kRoom, {R"(angle=[{"value": 0}])"}), HasSubstr("t: missing"));
    EXPECT_THAT(fault_of(kRoom, {"lookAt=[\"1/t\", 0]", "frames=2"}),
                HasSubstr("camera.lookAt.x: frame 0 gives inf"));
}

TEST(Directing, AStepJustBeforeAFrameIsOnIt) {
    const Scene scene = scene_of(kRoom, {"fps=30", R"(angle=[{"t": 0, "value": 0},
        {"t": 0.033, "value": 10, "ease": "step"}, {"t": 0.1, "value": 90}])"});
    EXPECT_EQ(shot_of(scene, 1).camera.angle, 10);
}

TEST(Directing, HeadingNeedsAPathAndAFractionTwoWholeNumbers) {
    EXPECT_EQ(Film({"path=[[0,0],[0,3]]", "angle=heading+5"}).angles[9], 95);
    EXPECT_THAT(fault_of(kRoom, {"angle=heading"}), HasSubstr("give a path"));
    for (const std::string fps : {"30/0", "-30/1", "1/2/3", "fast"})
        EXPECT_THAT(fault_of(kRoom, {"fps=" + fps}), HasSubstr("a fraction like")) << fps;
}

TEST(Noise, IsSmoothFillsItsRangeAndIsTheSameEverywhere) {
    const Expression noise("noise(t)");
    std::vector<double> values;
    for (int step = -10'000; step < 10'000; ++step)
        values.push_back(noise.at({.seconds = step / 100.0}));
    EXPECT_LT(largest_jump(values), 0.04);
    EXPECT_THAT(std::ranges::min(values), testing::AllOf(testing::Ge(-1), testing::Lt(-0.9)));
    EXPECT_THAT(std::ranges::max(values), testing::AllOf(testing::Le(1), testing::Gt(0.9)));
    // SplitMix64's first output from the seed 0.
    EXPECT_NEAR(noise.at({}), 0xe220a8397b1dcdafp-63 - 1, 1e-15);
    EXPECT_EQ(noise.at({.seconds = -0.0}), noise.at({}));
}

using PathInfo = Sandbox;

TEST_F(PathInfo, GivesLengthSpeedAndFastestTurnAndIsStillAScene) {
    write("b.json", R"({"map": {"linedefs": []}, "camera": {"path":
        {"points": [[0,0],[6,0],[6,8]], "smooth": false, "speed": 2}}})");
    EXPECT_THAT(ok("rayreel info b.json"),
                HasSubstr("length 14.00, top speed 2.00 a second, fastest turn 180 degrees"));
    const Json figures = json("rayreel info b.json --json | tee c.json")["pathInfo"];
    EXPECT_NEAR(figures["length"].get<double>(), 14, 1e-9);
    EXPECT_NEAR(figures["fastestTurn"].get<double>(), 180, 1e-6);
    EXPECT_NEAR(figures["fastestTurnAt"].get<double>(), 3, 0.26);
    EXPECT_NEAR(
        json("rayreel info c.json --json --set path.speed=1")["pathInfo"]["speed"].get<double>(), 1,
        1e-9);
}

}  // namespace
}  // namespace rayreel
