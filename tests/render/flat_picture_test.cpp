#include <fmt/core.h>

#include <cmath>

#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

void expect_like_the_original(const Image& ours, const Image& original) {
    ASSERT_EQ(ours.format.width, original.format.width);
    ASSERT_EQ(ours.format.height, original.format.height);
    int compared = 0;
    int unequal = 0;
    for (int y = 0; y < ours.format.height; ++y) {
        for (int x = 1; x < ours.format.width; x += 2, ++compared) {
            const int gap = std::abs(ours.at(x, y)[0] - original.at(x, y)[0]);
            ASSERT_LE(gap, 2) << x << ", " << y;
            unequal += gap > 0 ? 1 : 0;
        }
    }
    EXPECT_LT(unequal, compared / 100);
}

TEST(FlatPicture, MatchesTheOriginalRunInABrowser) {
    int frames = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(RAYREEL_SOURCE_DIR "/tests/reference")) {
        if (file.path().extension() != ".png") continue;
        SCOPED_TRACE(file.path());
        const Scene scene = scene_of(text_of(read_input(file.path().parent_path() / "scene.json")));
        const int frame = std::stoi(file.path().stem().string().substr(6));
        expect_like_the_original(picture_of(scene, frame), load_png(file));
        ++frames;
    }
    EXPECT_EQ(frames, 7);
}

// The wall ahead is at depth 1.5: its level is 20 + (1 - 1.5 / 9) × 210 = 195, and it is 32 rows
// tall.
TEST(FlatPicture, AWallSeenSquareOn) {
    const Image image = picture_of(scene_of(kRoom));
    EXPECT_EQ(image.format, (ImageFormat{64, 48, 1}));
    EXPECT_EQ(image.at(32, 7), Rgb::gray(150));
    EXPECT_EQ(image.at(32, 8), Rgb::gray(195));
    EXPECT_EQ(image.at(32, 39), Rgb::gray(195));
    EXPECT_EQ(image.at(32, 40), Rgb::gray(40));
    EXPECT_EQ(picture_of(scene_of(kRoom, {"angle=90"})).at(32, 24), Rgb::gray(20 + 105));
}

TEST(FlatPicture, WithNoWallTheHorizonsRowIsBlended) {
    const Image image =
        picture_of(scene_of(kRoom, {R"(map={"grid": ["."], "outside": "open"})", "height=5"}));
    EXPECT_EQ(image.at(0, 1), Rgb::gray(150));
    EXPECT_EQ(image.at(0, 2), Rgb::gray(95));
    EXPECT_EQ(image.at(0, 3), Rgb::gray(40));
}

TEST(FlatPicture, ACameraAgainstAWallSeesOnlyTheWall) {
    EXPECT_EQ(picture_of(scene_of(kRoom, {"x=4"})).pixels, Bytes(64 * 48, 229));
}

TEST(FlatPicture, SquareScaleMakesACellAsTallAsItIsWide) {
    const Image image = picture_of(scene_of(R"({
        "map": {"grid": ["..#"], "outside": "open"}, "shading": {"floor": 150},
        "camera": {"x": 0, "y": 0.5, "fov": 90, "wallScale": "square"},
        "output": {"width": 80, "height": 50, "columnWidth": 1}})"));
    int wide = 0;
    int tall = 0;
    for (int x = 0; x < 80; ++x) wide += image.at(x, 25) != Rgb::gray(150) ? 1 : 0;
    for (int y = 0; y < 50; ++y) tall += image.at(40, y) != Rgb::gray(150) ? 1 : 0;
    EXPECT_EQ(tall, 20);
    EXPECT_NEAR(wide, 20, 1);
}

TEST(FlatPicture, AnyColourMakesTheSequenceRgb) {
    for (const char* change :
         {"tint=#ffe", "fog=#001", "floor=#123", "ceiling=#123", "map.legend.x=#f00"}) {
        EXPECT_EQ(scene_of(kRoom, {change}).stage.format().channels, 3) << change;
    }
    EXPECT_EQ(scene_of(kRoom, {"tint=#eee", "floor=#333"}).stage.format().channels, 1);
}

TEST(FlatPicture, FollowsTheFormulasForAnyShading) {
    check_property(300, [] {
        const auto any_colour = [] {
            return Rgb(any_int(0, 255), any_int(0, 255), any_int(0, 255));
        };
        const auto hex = [](Rgb c) { return fmt::format("#{:02x}{:02x}{:02x}", c[0], c[1], c[2]); };
        const Rgb surface = any_colour();
        const Rgb tint = any_colour();
        const Rgb fog = any_colour();
        const Rgb floor = any_colour();
        const double depth = any_real(0.2, 2.9);
        const double max_dist = any_real(0.5, 9);
        const double ambient = any_real(0, 100);
        const double side = any_real(0, 1);
        const double eye = any_real(0, 1);
        const double horizon = any_real(-0.2, 1.2);
        const double scale = any_real(0.01, 2);
        const Image image = picture_of(scene_of(
            kRoom, {"map.legend.#=" + hex(surface), "tint=" + hex(tint), "fog=" + hex(fog),
                    "floor=" + hex(floor), "angle=90", fmt::format("y={}", 4 - depth),
                    fmt::format("maxDist={}", max_dist), fmt::format("ambient={}", ambient),
                    fmt::format("sideShade={}", side), fmt::format("eyeHeight={}", eye),
                    fmt::format("horizon={}", horizon), fmt::format("wallScale={}", scale)}));

        const double far = std::min(1.0, depth / max_dist);
        const double level = std::clamp(std::floor(ambient + (1 - far) * side * 210), 8.0, 238.0);
        const double top = 48 * horizon - 48 * scale / depth * (1 - eye);
        const double bottom = 48 * horizon + 48 * scale / depth * eye;
        for (int c = 0; c < 3; ++c) {
            const double lit =
                surface[c] * level / 255 + far * (fog[c] + (tint[c] - surface[c]) * ambient / 255);
            const double wall = std::clamp(std::round(lit), 0.0, 255.0);
            for (int y = 0; y < 48; ++y) {
                const double above = std::clamp(top - y, 0.0, 1.0);
                const double below = std::clamp(y + 1 - bottom, 0.0, 1.0);
                const double exact = std::round(tint[c] * 150.0 / 255) * above + floor[c] * below +
                                     wall * (1 - above - below);
                RC_ASSERT(std::abs(image.at(32, y)[c] - exact) < 0.51);
            }
        }
    });
}

}  // namespace
}  // namespace rayreel
