#include <algorithm>

#include "render/renderer.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

/// In full light. The wall at x = 2 has 32 pixels to a unit: z = 1 is on row 48 and z = 0 on
/// row 80, and y = 3 is on column 64.
constexpr std::string_view kHall = R"({
    "map": {"grid": ["..w", "..w", "..w", "..w", "..w", "..w"],
            "legend": {"w": {"texture": "quarters.png"}}},
    "camera": {"x": 0, "y": 3, "z": 0.5, "fov": 90, "wallScale": "square", "noclip": true},
    "shading": {"maxDist": 1e9, "minLevel": 255, "maxLevel": 255, "ceiling": 0, "floor": 0},
    "output": {"width": 128, "height": 128, "columnWidth": 1, "frames": 5, "fps": 4}})";

constexpr Rgb kTopLeft{200, 0, 0};
constexpr Rgb kTopRight{0, 200, 0};
constexpr Rgb kLowLeft{0, 0, 200};
constexpr Rgb kLowRight{200, 200, 0};

class Surfaces : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        save_png("quarters.png", 8, 8, [](int x, int y) {
            const std::array colours{kTopLeft, kTopRight, kLowLeft, kLowRight};
            return Rgb::from_bits(colours[x / 4 + y / 4 * 2].bits | 0xff000000);
        });
        save_png("white.png", 8, 8, [](int /*x*/, int /*y*/) { return Rgb::from_bits(~0U); });
    }

    static Image hall(const std::vector<std::string>& sets, int frame = 0) {
        return picture_of(scene_of(kHall, sets), frame);
    }

    static Json quarters(Json fields = Json::object()) {
        fields.emplace("texture", "quarters.png");
        return fields;
    }

    static std::string as_wall(const Json& entry) { return set("map.legend", {{"w", entry}}); }

    /// Expects `box` of `moved` to be what `still` shows `right` and `down` pixels before it.
    static void expect_moved(const Image& moved, const Image& still, Box box, int right, int down) {
        for (int y = box.y; y < box.y + box.height; ++y) {
            for (int x = box.x; x < box.x + box.width; ++x)
                ASSERT_EQ(moved.at(x, y), still.at(x - right, y - down)) << x << ", " << y;
        }
    }
};

TEST_F(Surfaces, SizeIsInMapUnits) {
    const Image image = hall({as_wall(quarters({{"size", {1, 0.5}}}))});
    EXPECT_EQ(image.at(72, 52), kTopLeft);
    EXPECT_EQ(image.at(88, 52), kTopRight);
    EXPECT_EQ(image.at(72, 60), kLowLeft);
    EXPECT_EQ(image.at(72, 68), kTopLeft);
    const Image narrow = hall({as_wall(quarters({{"size", {0.5, 2}}}))});
    EXPECT_EQ(narrow.at(68, 52), kLowLeft);
    EXPECT_EQ(narrow.at(76, 76), kLowRight);
    EXPECT_EQ(narrow.at(84, 52), kLowLeft);
}

TEST_F(Surfaces, FloorTilesThatAdjoinShowNoSeam) {
    // Each area shows only the white half of its tile.
    for (const int white : {0, 1}) {
        save_png(fmt::format("{}.png", white), 2, 2,
                 [&](int x, int /*y*/) { return Rgb::from_bits(x == white ? ~0U : 0xff000000); });
    }
    const Image image = hall({"camera.angle=20", "camera.z=0.3", "shading.floor=255", R"(map.areas=[
        {"points": [[0.5, 2.5], [1, 2.5], [1, 4], [0.5, 4]], "floor": {"texture": "1.png"}},
        {"points": [[1, 2.5], [1.5, 2.5], [1.5, 4], [1, 4]], "floor": {"texture": "0.png"}}])"});
    for (int y = 82; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) ASSERT_EQ(image.at(x, y), Rgb::gray(255)) << x << ", " << y;
    }
}

TEST_F(Surfaces, AWideTextureSpansCells) {
    const Image image = hall({as_wall(quarters({{"size", {3, 1}}}))});
    EXPECT_EQ(image.at(72, 56), kTopLeft);
    EXPECT_EQ(image.at(104, 56), kTopLeft);
    EXPECT_EQ(image.at(120, 56), kTopRight);
}

TEST_F(Surfaces, AnOffsetIsAddedToThePlaceOnThePicture) {
    const Image image = hall({as_wall(quarters({{"offset", {"t", "t / 2"}}}))}, 1);
    expect_moved(image, hall({}), {40, 48, 48, 28}, -8, -4);
}

TEST_F(Surfaces, SizeAndOffsetHoldOnAFloor) {
    // The pixel shows the floor near (1.1, 3.3).
    const auto floor = [](const Json& fields) {
        return hall({set("shading.floor", quarters(fields))}).at(81, 93);
    };
    EXPECT_EQ(floor({{"size", {4, 4}}}), kLowLeft);
    EXPECT_EQ(floor({{"size", {1.5, 10}}}), kTopRight);
    EXPECT_EQ(floor({{"size", {4, 4}}, {"offset", {1.5, 1.2}}}), kTopRight);
}

TEST_F(Surfaces, WhatGlowsTakesNoShadeOrFog) {
    const Json lamp{{"texture", "white.png"}, {"glow", true}};
    Json sprite = lamp;
    sprite.update({{"x", 1}, {"y", 3}, {"z", 0.8}, {"size", 0.2}});
    const Image image =
        hall({as_wall(lamp), set("shading.floor", lamp), set("sprites", Json::array({sprite})),
              "minLevel=0", "maxDist=1", "fog=#123"});
    for (const int row : {38, 64, 100}) EXPECT_EQ(image.at(64, row), Rgb::gray(255)) << row;
}

TEST_F(Surfaces, ListsPlayInALoop) {
    const Json list{{"texture", {"quarters.png", "white.png"}}, {"fps", 2}};
    Json sprite = list;
    sprite.update({{"x", 1}, {"y", 2.5}, {"size", 0.5}});
    for (int frame = 0; frame < 5; ++frame) {
        const Image image = hall({as_wall(list), set("sprites", Json::array({sprite}))}, frame);
        const Rgb expected = frame / 2 == 1 ? Rgb::gray(255) : kTopLeft;
        EXPECT_EQ(image.at(72, 56), expected) << frame;
        EXPECT_EQ(image.at(24, 72), expected) << frame;
    }
}

TEST_F(Surfaces, StepsLineUpWithWalls) {
    const Image window =
        hall({as_wall({{"floorHeight", 0.375}, {"ceilingHeight", 0.625}, {"wall", quarters()}})});
    expect_moved(window, hall({}), {8, 48, 112, 11}, 0, 0);
    expect_moved(window, hall({}), {8, 69, 112, 11}, 0, 0);
}

TEST_F(Surfaces, ATextureRisesWithALift) {
    const std::string lift = as_wall({{"floorHeight", "min(0.625 + t, 1)"}, {"wall", quarters()}});
    EXPECT_EQ(hall({lift}).at(72, 74), kTopLeft);
    expect_moved(hall({lift}, 1), hall({lift}), {8, 53, 112, 18}, 0, -8);
}

TEST_F(Surfaces, ATextureRisesWithADoor) {
    const Scene scene = scene_of(kHall, {as_wall({{"door", true}, {"wall", quarters()}})});
    Shot shot = shot_of(scene);
    shot.world.doors = {{1, 0.25}, {2, 0.25}};
    Image ajar;
    Renderer().draw(scene.stage, shot).paint(ajar);
    expect_moved(picture_of(scene), hall({}), {8, 48, 112, 32}, 0, 0);
    expect_moved(ajar, hall({}), {8, 48, 112, 23}, 0, -8);
    EXPECT_EQ(ajar.at(72, 76), Rgb());
}

TEST_F(Surfaces, ASpriteStandsItsZAboveItsFloor) {
    const Image image =
        hall({R"(map.areas=[{"points": [[0.5, 2], [1.5, 2], [1, 5]], "floorHeight": 0.25}])",
              R"(sprites=[{"x": 1, "y": 3, "z": 0.625, "size": 0.125, "texture": "white.png"}])"});
    for (int row = 28; row < 44; ++row)
        EXPECT_EQ(image.at(64, row), Rgb::gray(row >= 32 && row < 40 ? 255 : 0)) << row;
}

TEST_F(Surfaces, ARoofHidesASpriteUnderItButNotOneOverIt) {
    const auto from_above = [](double z) {
        const Json sprite{{"x", 4}, {"y", 3}, {"z", z}, {"texture", "quarters.png"}};
        return hall(
            {R"(map={"areas": [{"points": [[-9, 0], [-8, 0], [-8, 1]], "ceiling": "sky"}]})",
             "camera.z=3", "camera.horizon=-0.1", set("sprites", Json::array({sprite}))});
    };
    EXPECT_EQ(from_above(1).at(60, 7), kTopLeft);
    EXPECT_EQ(from_above(0).at(60, 23), Rgb::gray(255));
}

TEST_F(Surfaces, ACeilingHidesASpriteOnItsRoof) {
    const Image image =
        hall({R"(map={"areas": [{"points": [[-9, 0], [-8, 0], [-8, 1]], "ceiling": "sky"}]})",
              R"(sprites=[{"x": 2, "y": 3, "z": 1, "texture": "white.png"}])"});
    EXPECT_EQ(image.at(64, 32), Rgb());
}

TEST_F(Surfaces, ACeilingHidesATallSpriteFarBehindAStep) {
    const Image image = hall(
        {R"(map={"grid": [".s......oo"], "legend": {"s": {"floorHeight": 0.6}, "o": {"ceiling": "sky"}}})",
         "camera.y=0.5", R"(sprites=[{"x": 9, "y": 0.5, "size": 4, "texture": "white.png"}])"});
    EXPECT_EQ(image.at(64, 48), Rgb());
}

TEST_F(Surfaces, APanoramaGoesRoundTheHorizonInProportionWithoutFog) {
    // Each picture is an eighth of a turn wide, and so 64 π / 4 = 50 rows high.
    const auto sky = [](int angle, const char* y_axis) {
        return hall({R"(map={"grid": ["."], "outside": "open"})", "shading.ceiling=sky",
                     set("map.yAxis", y_axis), set("shading.sky", quarters({{"repeat", 8}})),
                     set("angle", angle), "minLevel=0", "maxDist=1"});
    };
    for (const char* y_axis : {"down", "up"}) {
        const Image image = sky(0, y_axis);
        EXPECT_EQ(image.at(76, 35), kTopLeft);
        EXPECT_EQ(image.at(76, 43), kLowLeft);
        EXPECT_EQ(image.at(52, 43), kLowRight);
        EXPECT_EQ(image.at(110, 43), kLowRight);
        EXPECT_LE(gap_between(image, sky(135, y_axis)).largest, 1);
    }
}

TEST_F(Surfaces, DoomLightFollowsTheSectorTheDirectionAndTheDepth) {
    const auto doom = [](int max_dist, int angle) {
        return hall(
            {R"(map={"grid": ["aaaa", "aaaa", "aaaa", "aaaa"], "legend": {"a": {"light": 0.5}}})",
             "camera.x=2", "camera.y=2", "shading.falloff=doom", "shading.floor=#fff",
             "fogPlanes=true", set("maxDist", max_dist), set("angle", angle)});
    };
    const auto level = [](int sector, double boost) {
        return 255 * (1 - std::clamp(60 - 4 * sector - boost, 0.0, 31.0) / 32);
    };
    EXPECT_NEAR(doom(20, 0).at(64, 64)[0], level(9, 10), 0.6);
    EXPECT_NEAR(doom(20, 90).at(64, 64)[0], level(7, 10), 0.6);
    EXPECT_NEAR(doom(200, 90).at(64, 64)[0], level(7, 24), 0.6);
    EXPECT_NEAR(doom(1, 90).at(64, 64)[0], level(7, 0.5), 0.6);
    EXPECT_NEAR(doom(20, 0).at(64, 104)[0], level(8, 20 * 40.5 / 32), 0.6);
}

TEST_F(Surfaces, AFlatSceneWithHeightsIsDrawnAsRuns) {
    const Scene scene =
        scene_of(kHall, {as_wall({{"floorHeight", 0.25}, {"ceiling", "sky"}, {"light", 0.5}}),
                         "fogPlanes=true", "minLevel=0", "maxDist=9"});
    EXPECT_NE(Renderer().draw(scene.stage, shot_of(scene)).runs, nullptr);
}

}  // namespace
}  // namespace rayreel
