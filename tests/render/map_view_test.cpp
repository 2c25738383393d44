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

}  // namespace
}  // namespace rayreel
