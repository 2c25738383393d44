#include <algorithm>

#include "support/pictures.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

/// In full light, and at depth 1 a unit covers 50 pixels each way.
constexpr std::string_view kYard = R"({
    "map": {"linedefs": [{"start": [3, 0], "end": [3, 9], "surface": "#fff"}]},
    "camera": {"x": 0, "y": 0, "fov": 90, "wallScale": "square"},
    "shading": {"maxDist": 1e9, "minLevel": 255, "maxLevel": 255, "ceiling": 0, "floor": 0},
    "output": {"width": 100, "height": 100, "columnWidth": 1}})";

constexpr Rgb kSpriteRed{255, 0, 0};
constexpr Rgb kSpriteBlue{0, 0, 255};

class Sprites : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        save_png("red.png", 4, 4,
                 [](int /*x*/, int /*y*/) { return with_opacity(kSpriteRed, 255); });
        save_png("blue.png", 4, 4,
                 [](int /*x*/, int /*y*/) { return with_opacity(kSpriteBlue, 255); });
    }

    static Rgb with_opacity(Rgb colour, std::uint32_t opacity) {
        return Rgb::from_bits(colour.bits | opacity << 24);
    }

    static Json sprite(const char* texture, Json x, Json y, double size = 1) {
        return {{"texture", texture}, {"x", x}, {"y", y}, {"size", size}};
    }

    static Image picture(const std::vector<Json>& sprites, int frame = 0) {
        return picture_of(scene_of(kYard, {set("sprites", sprites), "frames=2"}), frame);
    }
};

TEST_F(Sprites, StandOnTheFloorAndMove) {
    const Json walker = sprite("red.png", 1, "frame / 2 - 0.5", 0.4);
    const Image image = picture({walker});
    EXPECT_EQ(image.at(25, 54), Rgb());
    EXPECT_EQ(image.at(25, 55), kSpriteRed);
    EXPECT_EQ(image.at(16, 74), kSpriteRed);
    EXPECT_EQ(image.at(25, 75), Rgb());
    EXPECT_EQ(image.at(14, 60), Rgb());
    EXPECT_EQ(image.at(36, 60), Rgb());
    EXPECT_EQ(picture({walker}, 1).at(50, 60), kSpriteRed);
}

TEST_F(Sprites, HideAndAreHiddenByDepthInAnyOrder) {
    std::vector sprites{sprite("red.png", 4, 0), sprite("blue.png", 2, 0, 0.4),
                        sprite("blue.png", -1, 0), sprite("red.png", 2.5, -1.5),
                        sprite("blue.png", 2.5, -1.5)};
    std::ranges::sort(sprites);
    const Image image = picture(sprites);
    EXPECT_EQ(image.at(46, 48), kSpriteRed);
    EXPECT_EQ(image.at(54, 48), Rgb::gray(255));
    EXPECT_EQ(image.at(47, 54), kSpriteBlue);
    EXPECT_EQ(image.at(53, 54), kSpriteBlue);
    while (std::ranges::next_permutation(sprites).found)
        ASSERT_EQ(picture(sprites).pixels, image.pixels);
}

TEST_F(Sprites, ClearTexelsShowWhatIsBehindAndLendNoColour) {
    save_png("veil.png", 3, 1, [](int x, int /*y*/) {
        return std::array{with_opacity(kSpriteRed, 255), with_opacity({0, 255, 0}, 0),
                          with_opacity(kSpriteBlue, 102)}[x];
    });
    const Image image = picture({sprite("veil.png", 2, 0)});
    EXPECT_EQ(image.at(25, 50), kSpriteRed);
    EXPECT_EQ(image.at(55, 50), Rgb::gray(255));
    EXPECT_EQ(image.at(75, 50), Rgb(153, 153, 255));
    for (int x = 0; x < 50; ++x) EXPECT_EQ(image.at(x, 50)[1], 0);
}

TEST_F(Sprites, AreShadedAsAWallAtTheirDepth) {
    const std::string room = R"(sprites=[{"x": 3.5, "y": 2.5, "texture": "red.png"}])";
    const std::string wall =
        R"(map.linedefs=[{"start": [3.5, 2], "end": [3.5, 3], "surface": "#f00"}])";
    EXPECT_EQ(picture_of(scene_of(kRoom, {room, "fog=#48c"})).at(32, 24),
              picture_of(scene_of(kRoom, {wall, "fog=#48c"})).at(32, 24));
}

TEST_F(Sprites, OneThatShrinksToNothingVanishes) {
    for (const double size : {1e-20, 1e-300, 1e-310, 1e-323, 5e-324}) {
        for (const double y : {0.0, -20.0}) {
            const Json sprite{{"x", 200}, {"y", y}, {"texture", "red.png"}, {"size", size}};
            const Image image = picture_of(
                scene_of(kYard, {"map.linedefs=[]", set("sprites", Json::array({sprite}))}));
            EXPECT_EQ(std::ranges::max(image.pixels), 0) << size;
        }
    }
}

}  // namespace
}  // namespace rayreel
