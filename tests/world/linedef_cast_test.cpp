#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "base/maths.hpp"
#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

/// What 8 rays from the origin see, looking along +x with a field of view of 90 degrees. Ray i
/// has the slope i / 4 - 1.
std::vector<double> depths_seen(const std::vector<Segment>& walls) {
    std::vector<Linedef> linedefs(walls.size());
    std::ranges::transform(walls, linedefs.begin(), [](Segment line) { return Linedef{line}; });
    Hits hits;
    Map({.linedefs = linedefs}).cast({{0, 0}, {1, 0}, {0, 1}, 8}, hits);
    return hits.depths;
}

auto are(const std::vector<double>& depths) {
    return testing::Pointwise(testing::DoubleEq(), depths);
}

constexpr double kNone = kEndless;

TEST(Linedefs, AWallWithOneEndBehindTheCameraIsClipped) {
    EXPECT_THAT(depths_seen({{{-5, 1}, {3, 1}}}),
                are({kNone, kNone, kNone, kNone, kNone, kNone, 2, 4.0 / 3}));
    EXPECT_THAT(depths_seen({{{0, -1}, {4, -1}}}),
                are({1, 4.0 / 3, 2, 4, kNone, kNone, kNone, kNone}));
}

TEST(Linedefs, AWallWithBothEndsOutOfViewShows) {
    EXPECT_THAT(depths_seen({{{2, -50}, {2, 50}}}), testing::Each(2));
    EXPECT_THAT(depths_seen({{{-2, -50}, {-2, 50}}}), testing::Each(kNone));
}

TEST(Linedefs, CrossingWallsEachShowWhereTheyAreNearer) {
    EXPECT_THAT(depths_seen({{{1, -3}, {7, 3}}, {{1, 3}, {7, -3}}}),
                are({2, 16.0 / 7, 8.0 / 3, 3.2, 4, 3.2, 8.0 / 3, 16.0 / 7}));
}

TEST(Linedefs, WallsSeenEdgeOnOrOfNoLengthShowNothing) {
    EXPECT_THAT(depths_seen({{{1, 0}, {3, 0}}, {{2, 1}, {4, 2}}, {{2, -1}, {2, -1}}}),
                testing::Each(kNone));
}

TEST(Linedefs, NoLightPassesAJointOrATJunction) {
    check_property(2000, [] {
        const RayFan fan{{any_real(-9, 9), any_real(-9, 9)}, {0.6, 0.8}, {-0.8, 0.6}, 16};
        const Vec2 joint = fan.origin + fan.ray(any_int(4, 12)) * any_real(1, 2);
        const Vec2 left = fan.origin + fan.ray(-2) * any_real(1, 3);
        const Vec2 right = fan.origin + fan.ray(18) * any_real(1, 3);
        const Vec2 beyond = joint + (joint - right) * any_int(0, 1);
        Hits hits;
        Map({.linedefs = {{{left, joint}}, {{beyond, right}}}}).cast(fan, hits);
        RC_ASSERT(std::ranges::max(hits.depths) < 3.0);
    });
}

TEST(Linedefs, TheIndexAgreesWithBruteForce) {
    check_property(200, [] {
        std::mt19937 random(any_int(0, 1'000'000));
        const auto any_point = [&](double reach) {
            std::uniform_real_distribution place(-reach, reach);
            return Vec2{place(random), place(random)};
        };
        std::vector<Linedef> walls(any_int(1, 400));
        const double size = any_real(0.1, 15);
        for (Linedef& wall : walls) {
            const Vec2 start = any_point(20);
            wall.line = {start, start + any_point(size)};
        }
        const Vec2 forward = maths::direction(any_real(0, 360));
        const RayFan fan{any_point(25), forward, right_of(forward) * any_real(0.05, 8),
                         any_int(1, 90)};
        Hits hits;
        Map({.linedefs = walls}).cast(fan, hits);
        for (int i = 0; i < fan.count; ++i) {
            double nearest = kEndless;
            for (const auto& [line, surface, is_see_through] : walls) {
                const double determinant = cross(fan.ray(i), line.along());
                const double depth = cross(line.start - fan.origin, line.along()) / determinant;
                const double share = cross(line.start - fan.origin, fan.ray(i)) / determinant;
                if (depth > 0 && share >= 0 && share <= 1) nearest = std::min(nearest, depth);
            }
            RC_ASSERT(hits.depths[i] == nearest || std::abs(hits.depths[i] - nearest) < 1e-7);
        }
    });
}

// With hw = tan 22.5°, the ends are at 200 × (1 - 70 / (200 hw)) = 31.0 and
// 200 × (1 - 20 / (250 hw)) = 161.4, and are 40,000 / 200 and 40,000 / 250 pixels high.
TEST(Linedefs, AWallIsProjectedAsInTheWallProjection) {
    const Image image = picture_of(scene_of(R"({
        "map": {"linedefs": [{"start": [130, 80], "end": {"x": 180, "y": 30}}], "wallHeight": 125},
        "camera": {"x": 200, "y": 280, "angle": 270, "fov": 45},
        "shading": {"maxDist": 600, "ceiling": 0, "floor": 0},
        "output": {"width": 400, "height": 320, "columnWidth": 1}})"));
    const auto height_at = [&](int x) {
        double sum = 0;
        for (int y = 0; y < 320; ++y) sum += image.at(x, y)[0];
        return sum / std::max(image.at(x, 160)[0], 1);
    };
    EXPECT_EQ(height_at(31), 0);
    EXPECT_NEAR(height_at(32), 199.7, 0.05);
    EXPECT_NEAR(height_at(161), 160.1, 0.05);
    EXPECT_EQ(height_at(162), 0);
}

TEST(Linedefs, TheNearerOfGridAndLinedefWinsAndTheShorterOfTwoInOnePlane) {
    const auto middle = [](const std::string& linedefs) {
        return picture_of(scene_of(kRoom, {"map.linedefs=" + linedefs})).at(32, 24);
    };
    EXPECT_EQ(middle(R"([{"start": [4.5, 0], "end": [4.5, 5], "surface": "#f00"}])"),
              Rgb::gray(195));
    EXPECT_EQ(middle(R"([{"start": [4, 2], "end": [4, 3], "surface": "#f00"}])"), Rgb(195, 3, 3));
    EXPECT_EQ(middle(R"([{"start": [3, 1], "end": [3.9, 4]},
                         {"start": [3.3, 2], "end": [3.6, 3], "surface": "#f00"}])")[1],
              2);
}

Json outlines_of(const std::vector<std::string>& rows) {
    Json polygons = Json::array();
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (rows[y][x] == '#')
                polygons.push_back({{"points", {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}}});
        }
    }
    return polygons;
}

TEST(Linedefs, AGridAndItsOutlinesGiveOnePicture) {
    check_property(100, [] {
        auto rows = any_rows(9, 9, any_int(5, 50));
        rows[4][4] = '.';
        const auto picture = [x = any_real(4, 5), y = any_real(4, 5),
                              angle = any_real(0, 360)](const Json& map) {
            return picture_of(scene_of(kRoom, {set("map", map), set("x", x), set("y", y),
                                               set("angle", angle), "fov=100"}));
        };
        const Gap gap = gap_between(picture({{"grid", rows}, {"outside", "open"}}),
                                    picture({{"polygons", outlines_of(rows)}}));
        RC_ASSERT(gap.pixels == 0);
    });
}

// Whole coordinates make many walls overlap and many rays hit corners, where order could matter.
TEST(Linedefs, OrderAndSwappedEndsChangeNothing) {
    check_property(150, [] {
        std::vector<Json> walls(any_int(1, 40));
        for (Json& wall : walls) {
            wall = {{"start", {any_int(1, 4), any_int(-2, 2)}},
                    {"end", {any_int(1, 4), any_int(-2, 2)}},
                    {"surface", fmt::format("#{:03}", any_int(0, 999))}};
        }
        const auto picture = [&] {
            return picture_of(scene_of(kRoom, {set("map", {{"linedefs", walls}}), "x=0", "y=0",
                                               "fov=90", "view=split"}))
                .pixels;
        };
        const Bytes before = picture();
        std::ranges::shuffle(walls, std::mt19937(any_int(0, 1000)));
        for (Json& wall : walls) {
            if (any_int(0, 1) == 1) std::swap(wall["start"], wall["end"]);
        }
        RC_ASSERT(picture() == before);
    });
}

}  // namespace
}  // namespace rayreel
