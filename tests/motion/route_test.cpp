#include <gmock/gmock.h>

#include <set>

#include "base/maths.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

constexpr std::string_view kRouted = R"({
    "map": {"linedefs": []}, "camera": {"path": {"points": [[0, 0], [9, 0]], "route": true}},
    "output": {"width": 8, "height": 8, "frames": 400}})";

double length_of(const Course& course) {
    double sum = 0;
    for (std::size_t i = 1; i < course.waypoints.size(); ++i)
        sum += length(course.waypoints[i].position - course.waypoints[i - 1].position);
    return sum;
}

/// Whether a flood from the first cell reaches the last, climbing one level at a time.
bool can_be_climbed(const std::vector<std::string>& rows) {
    const int side = rows.size();
    std::set<Cell> reached;
    const std::function<void(int, int, char)> flood = [&](int x, int y, char from) {
        if (std::min(x, y) < 0 || std::max(x, y) >= side || rows[y][x] > from + 1 ||
            !reached.insert({x, y}).second)
            return;
        for (const auto [dx, dy] : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            flood(x + dx, y + dy, rows[y][x]);
    };
    flood(0, 0, rows[0][0]);
    return reached.contains({side - 1, side - 1});
}

TEST(Route, NeverClimbsMoreThanAStepAndFindsAnyWayThatThereIs) {
    check_property(40, [] {
        constexpr int kSide = 6;
        const Vec2 ahead = any_int(0, 1) == 0 ? Vec2{1, 0} : maths::direction(any_real(0, 90));
        const auto place = [&](double x, double y) {
            const Vec2 point = ahead * x + right_of(ahead) * y;
            return Json::array({point.x, point.y});
        };
        std::vector<std::string> rows(kSide, std::string(kSide, 'a'));
        Json areas;
        for (int y = 0; y < kSide; ++y) {
            for (int x = 0; x < kSide; ++x) {
                const int level = any_int(0, 3);
                rows[y][x] += level;
                areas.push_back(
                    {{"points",
                      {place(x, y), place(x + 1, y), place(x + 1, y + 1), place(x, y + 1)}},
                     {"floorHeight", 5 + 0.25 * level},
                     {"ceilingHeight", 9}});
            }
        }
        std::vector<std::string> sets{
            set("map.areas", areas),
            set("path.points", {place(0.5, 0.5), place(kSide - 0.5, kSide - 0.5)})};
        if (ahead.y == 0)
            sets.push_back(set("map.grid", std::vector(kSide, std::string(kSide, '.'))));
        if (!can_be_climbed(rows)) {
            RC_ASSERT(fault_of(kRouted, sets).contains("cannot be reached"));
            return;
        }
        const Scene scene = scene_of(kRouted, sets);
        char before = rows[0][0];
        for (int i = 0; i <= 3000; ++i) {
            const Vec2 point =
                scene.motion.course->position_at(scene.motion.course->seconds() * i / 3000);
            const Cell cell = cell_at({dot(point, ahead), dot(point, right_of(ahead))});
            const char level = rows.at(cell.row).at(cell.column);
            RC_ASSERT(level <= before + 1);
            before = level;
        }
    });
}

TEST(Route, KeepsItsRadiusInAMazeOfLinedefs) {
    check_property(8, [] {
        const auto rows = any_maze(4);
        Json linedefs;
        std::vector<Bounds> blocks;
        for (int y = 0; y < 9; ++y) {
            for (int x = 0; x < 9; ++x) {
                if (rows[y][x] != '#') continue;
                blocks.push_back({{1.0 * x, 1.0 * y}, {x + 1.0, y + 1.0}});
                for (const int far : {0, 1}) {
                    linedefs.push_back({{"start", {x + far, y}}, {"end", {x + far, y + 1}}});
                    linedefs.push_back({{"start", {x, y + far}}, {"end", {x + 1, y + far}}});
                }
            }
        }
        const double radius = any_real(0.1, 0.35);
        const Scene scene =
            scene_of(kRouted, {set("map.linedefs", linedefs), "path.points=[[1.5,1.5],[7.5,7.5]]",
                               set("path.radius", radius)});
        for (const auto& [seconds, point] : scene.motion.course->waypoints) {
            for (const Bounds& block : blocks)
                RC_ASSERT(length(block.nearest_to(point) - point) > 0.95 * radius);
        }
    });
}

TEST(Route, IsShortAndPassesAGapNarrowerThanItsRadius) {
    const Scene round =
        scene_of(kRouted, {R"(map.linedefs=[{"start": [4.5,-6], "end": [4.5,20]}])"});
    EXPECT_NEAR(length_of(*round.motion.course), 2 * std::hypot(4.5, 6.25), 0.3);
    const Scene gap = scene_of(kRouted, {R"(map.linedefs=[{"start": [-1,-1], "end": [2,-1]},
                      {"start": [-1,-1], "end": [-1,3]},
                      {"start": [-1,3], "end": [2,3]},
                      {"start": [2,-1], "end": [2,2]},
                      {"start": [2,2.3], "end": [2,3]}])"});
    EXPECT_NEAR(length_of(*gap.motion.course), std::hypot(2, 2.15) + std::hypot(7, 2.15), 0.5);
}

TEST(Route, TakesALiftOnlyWhereThereIsNoOtherWay) {
    std::vector<std::string> sets{
        R"(map={"grid": [".L.", "..."], "legend": {"L": {"floorHeight": "frame < 9 ? 0.9 : 0"}}})",
        "path.points=[[0.5,0.5],[2.5,0.5]]"};
    EXPECT_GT(length_of(*scene_of(kRouted, sets).motion.course), 2.5);
    sets.emplace_back(R"(map.grid=[".L."])");
    EXPECT_NEAR(length_of(*scene_of(kRouted, sets).motion.course), 2, 1e-9);
}

}  // namespace
}  // namespace rayreel
