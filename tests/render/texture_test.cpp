#include <fmt/core.h>

#include <set>

#include "base/maths.hpp"
#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

constexpr Rgb kRed{255, 0, 0};
constexpr Rgb kGreen{0, 255, 0};
constexpr Rgb kBlue{0, 0, 255};
constexpr Rgb kWhite = Rgb::gray(255);

/// One cell in full light. At depth 1 a unit covers 50 pixels each way.
constexpr std::string_view kBlock = R"({
    "map": {"grid": ["#"], "outside": "open", "legend": {"#": {"texture": "quarters.png"}}},
    "camera": {"x": -1, "y": 0.5, "fov": 90, "wallScale": "square"},
    "shading": {"maxDist": 1e9, "minLevel": 255, "maxLevel": 255, "ceiling": 0, "floor": 0},
    "output": {"width": 100, "height": 100, "columnWidth": 1}})";

class Textures : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        save_png("quarters.png", 2, 2, [](int x, int y) {
            return Rgb::from_bits(std::array{kRed, kGreen, kBlue, kWhite}[2 * y + x].bits |
                                  0xff000000);
        });
    }

    static void expect_upright(const Image& image, int reach) {
        EXPECT_EQ(image.at(50 - reach, 50 - reach), kRed);
        EXPECT_EQ(image.at(50 + reach, 50 - reach), kGreen);
        EXPECT_EQ(image.at(50 - reach, 50 + reach), kBlue);
        EXPECT_EQ(image.at(50 + reach, 50 + reach), kWhite);
    }
};

TEST_F(Textures, OneColourGivesTheFlatPicture) {
    check_property(100, [] {
        const Rgb colour(any_int(0, 255), any_int(0, 255), any_int(0, 255));
        save_png("plain.png", any_int(1, 90), any_int(1, 90),
                 [&](int /*x*/, int /*y*/) { return colour; });
        const bool has_planes = any_int(0, 1) == 1;
        const std::vector common{
            set("x", any_real(1, 4)),          set("y", any_real(1, 4)),
            set("angle", any_real(0, 360)),    set("horizon", any_real(-0.2, 1.2)),
            set("eyeHeight", any_real(0, 1)),  set("wallScale", any_real(0.01, 1.5)),
            set("maxDist", any_real(1, 5)),    set("samples", any_int(1, 5)),
            set("columnWidth", any_int(1, 3)), set("width", any_int(1, 90)),
            set("fogPlanes", has_planes),      set("fog", "#246")};
        const auto picture = [&](const Json& surface) {
            std::vector<std::string> sets = common;
            sets.push_back(set("map.legend.#", surface));
            if (has_planes)
                sets.insert(sets.end(), {set("floor", surface), set("ceiling", surface)});
            return picture_of(scene_of(kRoom, sets));
        };
        const Image flat =
            picture(fmt::format("#{:02x}{:02x}{:02x}", colour[0], colour[1], colour[2]));
        RC_ASSERT(gap_between(picture({{"texture", "plain.png"}}), flat).largest <= 1);
    });
}

TEST_F(Textures, ReadUprightOnEveryFace) {
    for (const int angle : {0, 90, 180, 270}) {
        const Vec2 eye = Vec2{0.5, 0.5} - maths::direction(angle) * 1.5;
        expect_upright(
            picture_of(scene_of(kBlock, {set("x", eye.x), set("y", eye.y), set("angle", angle)})),
            20);
    }
    const std::string fence =
        R"(map={"linedefs": [{"start": [0, 0.3], "end": [0, 1.3], "surface": {"texture": "quarters.png"}}]})";
    expect_upright(picture_of(scene_of(kBlock, {fence, "y=0.8"})), 20);
    expect_upright(picture_of(scene_of(kBlock, {fence, "y=0.8", "x=1", "angle=180"})), 20);
}

TEST_F(Textures, AreCroppedUpCloseAndStayCrisp) {
    save_png("quarters.png", 4, 4, [](int x, int y) {
        return x % 3 == 0 || y % 3 == 0
                   ? Rgb()
                   : std::array{kRed, kGreen, kBlue, kWhite}[2 * (y - 1) + x - 1];
    });
    for (const char* place : {"x=-0.24", "x=-0.001"}) {
        for (const int reach : {1, 49})
            expect_upright(picture_of(scene_of(kBlock, {place})), reach);
    }
}

// Ray x of the wall y = 1.5 meets it at depth 50 / (x - 50), and the texture runs against that
// depth.
TEST_F(Textures, StayStraightAtASlantAndRepeatEachWallHeight) {
    const Image image = picture_of(scene_of(kBlock, {"x=0", R"(map={"wallHeight": 2, "linedefs":
        [{"start": [0, 1.5], "end": [8, 1.5], "surface": {"texture": "quarters.png"}}]})"}));
    for (const int x : {64, 69, 72, 80, 90, 99}) {
        const bool is_left_half = std::fmod(8 - 50.0 / (x - 50), 2) < 1;
        EXPECT_EQ(image.at(x, 49), is_left_half ? kRed : kGreen) << x;
        EXPECT_EQ(image.at(x, 50), is_left_half ? kBlue : kWhite) << x;
    }
}

TEST_F(Textures, FloorAndCeilingTilesLineUpWithTheCells) {
    const Image image = picture_of(
        scene_of(kBlock, {R"(map.grid=["."])", "x=-3.2", "y=7.1", "angle=30",
                          "floor.texture=quarters.png", "ceiling.texture=quarters.png"}));
    int compared = 0;
    for (int y = 75; y < 100; ++y) {
        for (int x = 0; x < 100; ++x) {
            const Vec2 ahead = maths::direction(30);
            const Vec2 halves =
                (Vec2{-3.2, 7.1} + (ahead + right_of(ahead) * (x / 50.0 - 1)) * (25 / (y - 49.5))) *
                2;
            if (std::abs(std::remainder(halves.x, 1)) < 0.07 ||
                std::abs(std::remainder(halves.y, 1)) < 0.07)
                continue;
            const auto [column, row] = cell_at(halves);
            const Rgb expected =
                std::array{kRed, kGreen, kBlue, kWhite}[2 * (row & 1) + (column & 1)];
            ASSERT_EQ(image.at(x, y), expected) << x << ", " << y;
            ASSERT_EQ(image.at(x, 99 - y), expected) << x << ", " << y;
            ++compared;
        }
    }
    EXPECT_GT(compared, 1500);
}

TEST_F(Textures, AFineCheckerIsEvenFromAfar) {
    for (const int size : {256, 250}) {
        save_png("quarters.png", size, size,
                 [](int x, int y) { return Rgb::gray(255 * ((x + y) % 2)); });
        const Image image =
            picture_of(scene_of(kBlock, {"floor.texture=quarters.png",
                                         "ceiling.texture=quarters.png", "angle=20", "y=1.3"}));
        EXPECT_EQ(image.format.channels, 1);
        EXPECT_THAT(image.pixels,
                    testing::Each(testing::AllOf(testing::Ge(126), testing::Le(129))));
    }
}

TEST_F(Textures, WithFogPlanesAllPastMaxDistIsOneColour) {
    for (const char* ambient : {"ambient=20", "ambient=0", "ambient=33.7"}) {
        std::vector<std::string> sets{"fogPlanes=true", "maxDist=0.9",
                                      "fog=#345",       ambient,
                                      "tint=#fc9",      "map.legend.#.texture=quarters.png",
                                      "floor=#0f0"};
        const Image image = picture_of(scene_of(kRoom, sets));
        // A sprite's edge is rounded twice.
        sets.emplace_back(R"(sprites=[{"x": 3.6, "y": 2.5, "texture": "quarters.png"}])");
        EXPECT_LE(gap_between(picture_of(scene_of(kRoom, sets)), image).largest, 1) << ambient;
        std::set<std::uint32_t> colours;
        for (int i = 0; i < 64 * 48; ++i) colours.insert(image.at(i % 64, i / 64).bits);
        EXPECT_EQ(colours.size(), 1) << ambient;
    }
}

// The floor in row 47 is at depth 24 / 23.5, where the level is 20 + (1 - 0.1135) × 210 = 206.
TEST_F(Textures, FogPlanesShadeByDepth) {
    EXPECT_EQ(picture_of(scene_of(kRoom, {"fogPlanes=true", "floor=255"})).at(0, 47),
              Rgb::gray(206));
}

TEST(Samples, AStripIsTheMeanOfItsRays) {
    check_property(60, [] {
        const int samples = any_int(2, 16);
        const std::vector common{
            set("angle", any_real(0, 360)),       set("x", any_real(1, 4)), set("tint", "#fa6"),
            set("fogPlanes", any_int(0, 1) == 1), set("columnWidth", 1),    set("height", 70)};
        const auto picture = [&](const std::string& change) {
            std::vector<std::string> sets = common;
            sets.push_back(change);
            return picture_of(scene_of(kRoom, sets));
        };
        const Image wide = picture(set("width", 64 * samples));
        Image expected = picture(set("samples", samples));
        const Image actual = expected;
        for (int i = 0; i < 64 * 70; ++i) {
            expected.set(i % 64, i / 64, Rgb::from_channels<3>([&](int c) {
                             double sum = 0;
                             for (int k = 0; k < samples; ++k)
                                 sum += wide.at(i % 64 * samples + k, i / 64)[c];
                             return std::lround(sum / samples);
                         }));
        }
        RC_ASSERT(actual.pixels == expected.pixels);
    });
}

TEST_F(Textures, ABadFileIsNamedWithItsField) {
    ok(R"(convert -size 64x64 plasma: whole.jpg; head -c 900 whole.jpg >cut.jpg; head -c 60 quarters.png >cut.png
          echo GIF89a >a.gif; convert -size 8193x1 xc:red wide.png; convert wide.png wide.jpg)");
    const auto fault = [](const std::string& name) {
        return fault_of(kRoom, {"floor.texture=" + name});
    };
    EXPECT_EQ(fault("whole.jpg"), "");
    EXPECT_EQ(fault("none.png"),
              "a.json: shading.floor: none.png: cannot be read: No such file or directory");
    EXPECT_EQ(fault("a.gif"), "a.json: shading.floor: a.gif: neither a PNG nor a JPEG file");
    for (const std::string type : {"png", "jpg"}) {
        EXPECT_EQ(fault("cut." + type),
                  "a.json: shading.floor: cut." + type + ": damaged: the file is cut short");
        EXPECT_THAT(fault("wide." + type),
                    HasSubstr("8193x1 is larger than the limit of 8192x8192"));
    }
    EXPECT_THAT(fault_of(kRoom, {"map.legend.#.texture=cut.png"}),
                HasSubstr(R"(map.legend: "#": cut.png: )"));
    EXPECT_THAT(fault_of(kRoom, {R"(sprites=[{"x": 1, "y": 1, "texture": "cut.png"}])"}),
                HasSubstr("sprites[0].texture: cut.png: "));
}

TEST_F(Textures, AnyKindOfFileGivesItsColours) {
    ok(R"(convert -size 16x16 xc:'#c86432' -quality 100 a.jpg; convert a.jpg -interlace JPEG b.jpg
          convert a.jpg png8:c.png; convert a.jpg png64:d.png)");
    for (const std::string name : {"a.jpg", "b.jpg", "c.png", "d.png"}) {
        const Rgb colour =
            picture_of(scene_of(kBlock, {"map.legend.#.texture=" + name})).at(50, 50);
        for (int c = 0; c < 3; ++c) EXPECT_NEAR(colour[c], Rgb(200, 100, 50)[c], 2) << name;
    }
}

TEST_F(Textures, AnEditedFileIsRenderedAgainAndAnInputIsNeverWrittenOver) {
    const std::string render =
        "rayreel render a.json --set floor.texture=quarters.png --set map=m.txt";
    write("m.txt", "...\n...\n");
    ok(render);
    EXPECT_EQ(json(render + " --resume --json")["frames"], 0);
    write("m.txt", "...\n..#\n");
    EXPECT_EQ(json(render + " --resume --json")["frames"], 12);
    save_png("quarters.png", 2, 2, [](int /*x*/, int /*y*/) { return kRed; });
    EXPECT_EQ(json(render + " --resume --json")["frames"], 12);
    EXPECT_THAT(refuses(2, render + " --frames 0 -o quarters.png --force"),
                HasSubstr("this is an input"));
}

}  // namespace
}  // namespace rayreel
