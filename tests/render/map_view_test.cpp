#include <gtest/gtest.h>

#include "render/renderer.hpp"
#include "support/pictures.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

Image cropped(const Image& image, Box box) {
    Image part;
    part.reshape({box.width, box.height, image.format.channels});
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) part.set(x, y, image.at(box.x + x, box.y + y));
    }
    return part;
}

TEST(MapView, SplitIsThePerspectiveBesideTheMap) {
    const Image split =
        picture_of(scene_of(kRoom, {"view=split", "width=128", "wallScale=square"}));
    EXPECT_EQ(cropped(split, {0, 0, 64, 48}).pixels,
              picture_of(scene_of(kRoom, {"wallScale=square"})).pixels);
    EXPECT_EQ(cropped(split, {64, 0, 64, 48}).pixels,
              picture_of(scene_of(kRoom, {"view=map"})).pixels);
}

TEST(MapView, TheMinimapLeavesTheRestOfThePictureAlone) {
    const Image inset = picture_of(scene_of(kRoom, {"view=minimap"}));
    const Image plain = picture_of(scene_of(kRoom));
    EXPECT_EQ(cropped(inset, {0, 0, 40, 48}).pixels, cropped(plain, {0, 0, 40, 48}).pixels);
    EXPECT_GT(gap_between(inset, plain).pixels, 300);
}

// The 5 cells and their margin of 0.2 fill 540 pixels, so a cell is 100 pixels from 20.
TEST(MapView, ShowsWallsCameraFanAndTrailAndStaysStill) {
    const Scene scene = scene_of(
        kRoom, {"view=map", "width=540", "height=540", "path=[[1.5,2.5],[3.5,2.5]]", "frames=3"});
    const Image image = picture_of(scene, 1);
    const int floor = image.at(150, 150)[0];
    EXPECT_GT(image.at(119, 150)[0], floor + 100);
    EXPECT_EQ(image.at(120, 150)[0], floor);
    EXPECT_EQ(image.at(270, 270)[0], 255);
    EXPECT_GT(image.at(200, 270)[0], floor + 50);
    EXPECT_GT(image.at(410, 280)[0], floor + 20);
    EXPECT_EQ(image.at(350, 350)[0], floor);
    EXPECT_EQ(cropped(image, {0, 0, 540, 160}).pixels,
              cropped(picture_of(scene, 2), {0, 0, 540, 160}).pixels);
}

TEST(MapView, ARendererForgetsTheLastStageAtAnySize) {
    Renderer renderer;
    for (const char* view : {"view=map", "view=split", "view=minimap", "view=perspective"}) {
        for (const char* change :
             {"width=1", "height=1", "x=1.5", "tint=#f80", R"(map={"linedefs": []})"}) {
            const Scene scene = scene_of(kRoom, {view, change});
            Image image;
            EXPECT_EQ(renderer.draw(scene.stage, shot_of(scene)).paint(image).pixels,
                      picture_of(scene).pixels)
                << view << change;
        }
    }
}

// A cell is 100 pixels from 20, as above. The pillar's shadow lies between y = 2.5 ± (x - 0.5) / 3.
TEST(MapView, TheFanCoversWhatTheCameraSeesHoweverFewItsRays) {
    for (const char* strips : {"columnWidth=1", "columnWidth=180", "columnWidth=540"}) {
        const Image image = picture_of(
            scene_of(kRoom, {R"(map=[".....", ".....", "..#..", ".....", "....."])", "view=map",
                             "width=540", "height=540", "x=0.5", "fov=90", strips}));
        const auto level_at = [&](int x, int y) { return image.at(20 + x, 20 + y)[0]; };
        const int floor = level_at(50, 50);
        EXPECT_EQ(level_at(350, 230), floor) << strips;
        EXPECT_EQ(level_at(350, 320), floor) << strips;
        for (const int side : {-1, 1}) {
            EXPECT_GT(level_at(250, 250 + side * 190), floor + 20) << strips;
            EXPECT_EQ(level_at(250, 250 + side * 210), floor) << strips;
        }
    }
}

/// kRoom from above with `map`, in which a cell is 100 pixels from 20. The camera faces a corner.
Scene plan_of(const std::string& map, std::vector<std::string> sets = {}) {
    sets.insert(sets.begin(), {"map=" + map, "view=map", "width=540", "height=540", "x=1.2",
                               "y=1.2", "angle=225"});
    return scene_of(kRoom, sets);
}

constexpr const char* kAreaCells = R"({
    "grid": ["#####", "#..D#", "#.a.#", "#b.c#", "#####"],
    "legend": {"D": {"door": true}, "a": {"floorHeight": 0.2}, "b": {"floorHeight": -0.2},
               "c": {"floor": "#00f"}}})";

TEST(MapView, HigherFloorsAreLighterAndKeepTheirHue) {
    const Image image = picture_of(plan_of(kAreaCells));
    const Rgb plain = image.at(370, 270);
    EXPECT_GT(image.at(270, 270)[0], plain[0] + 20);
    EXPECT_LT(image.at(170, 370)[0], plain[0] - 20);
    EXPECT_TRUE(plain.is_gray());
    EXPECT_GT(image.at(370, 370)[2], image.at(370, 370)[0] + 30);
}

TEST(MapView, AThinLineMarksAStepButNotAChangeOfColour) {
    const Image image = picture_of(plan_of(kAreaCells));
    EXPECT_GT(image.at(319, 270)[0], image.at(270, 270)[0] + 15);
    EXPECT_EQ(image.at(317, 270), image.at(270, 270));
    EXPECT_EQ(image.at(370, 319), image.at(370, 270));
}

TEST(MapView, PolygonsLookLikeCellsAndCoverNoWall) {
    const Image cells = picture_of(plan_of(kAreaCells));
    const Image polygons = picture_of(plan_of(R"({
        "grid": ["#####", "#...#", "#...#", "#...#", "#####"],
        "areas": [{"points": [[3, 0.5], [4, 0.5], [4, 2], [3, 2]], "door": true},
                  {"points": [[2, 2], [3, 2], [3, 3], [2, 3]], "floorHeight": 0.2},
                  {"points": [[1, 3], [2, 3], [2, 4], [1, 4]], "floorHeight": -0.2},
                  {"points": [[3, 3], [4.5, 3], [4.5, 4], [3, 4]], "floor": "#00f"}]})"));
    for (int y = 35; y < 520; y += 20) {
        for (int x = 35; x < 520; x += 20)
            ASSERT_EQ(polygons.at(x, y), cells.at(x, y)) << x << ' ' << y;
    }
}

TEST(MapView, ADoorFadesAsItOpensAndStopsTheFanWhileShut) {
    const Scene scene = plan_of(kAreaCells);
    Renderer renderer;
    Image image;
    const auto red_at = [&](double share) {
        Shot shot = shot_of(scene);
        shot.world.doors = {
            {scene.stage.map->areas()[scene.stage.map->area_at({3.5, 1.5})].door, share}};
        return renderer.draw(scene.stage, shot).paint(image).at(370, 170)[0];
    };
    const int open = red_at(1);
    EXPECT_EQ(open, image.at(370, 270)[0]);
    const int shut = red_at(0);
    EXPECT_GT(shut, open + 100);
    EXPECT_NEAR(red_at(0.5), (open + shut) / 2.0, 1);

    const Image facing = picture_of(plan_of(kAreaCells, {"angle=0"}));
    EXPECT_GT(facing.at(300, 165)[0], open + 20);
    EXPECT_EQ(facing.at(370, 165)[0], shut);
}

TEST(MapView, ASkyAloneChangesNothing) {
    const std::string map = R"(["#####", "#...#", "#.#.#", "#...#", "#####"])";
    EXPECT_EQ(picture_of(plan_of(map, {"shading.ceiling=sky", "sky=#888"})).pixels,
              picture_of(plan_of(map)).pixels);
}

TEST(MapView, WithYUpCellsAndAreasAreMirrored) {
    const auto picture = [](bool y_is_up) {
        Scene scene = plan_of(kAreaCells);
        MapParts parts{.grid = grid_of({"#####", "#...#", "#...#", "#..##", "#####"}),
                       .areas = {{}, {.levels = {0.2, 1}}},
                       .outlines = {{{{1, 3}, {3, 3}, {1, 4}}, 1}},
                       .y_is_up = y_is_up};
        scene.stage.map = std::make_shared<Map>(std::move(parts));
        return picture_of(scene);
    };
    const Image down = picture(false);
    const Image up = picture(true);
    EXPECT_NE(down.at(170, 340), down.at(170, 199));
    for (int y = 200; y < 540; ++y) {
        for (int x = 0; x < 540; ++x)
            ASSERT_NEAR(up.at(x, 539 - y)[0], down.at(x, y)[0], 1) << x << ' ' << y;
    }
}

// The room from 0 to 5 fills the plan as the grid does.
TEST(MapView, WithNoGridSolidsAreDarkAndOutlinedAsWalls) {
    Scene scene = plan_of(kAreaCells);
    MapParts parts{
        .areas = {{}, {.levels = {0, 1}}, {.levels = {1, 1}, .is_solid = true}},
        .outlines = {{{{0, 0}, {5, 0}, {5, 5}, {0, 5}}, 1}, {{{3, 3}, {4, 3}, {4, 4}, {3, 4}}, 2}}};
    scene.stage.map = std::make_shared<Map>(std::move(parts));
    const Image image = picture_of(scene);
    const int floor = image.at(270, 370)[0];
    EXPECT_LT(image.at(370, 370)[0], floor - 10);
    EXPECT_GT(image.at(320, 370)[0], floor + 100);
}

}  // namespace
}  // namespace rayreel
