#include <cmath>
#include <numbers>
#include <set>

#include "support/sandbox.hpp"
#include "support/scenes.hpp"
#include "support/tiny_wad.hpp"

namespace rayreel::tiny_wad {
namespace {

using Sets = std::vector<std::string>;

class Doom : public Sandbox {
protected:
    /// The focal lengths are 320 and 384 pixels, and the light is full at any depth.
    static constexpr std::string_view kScene = R"({"preset": "doom", "map": {"file": "a.wad"},
        "shading": {"maxDist": 100000}, "output": {"width": 640, "height": 480}})";

    Scene scene(const Sets& sets = {}) const {
        write("a.wad", file("IWAD", lumps));
        return scene_of(kScene, sets);
    }

    std::string fault(const Sets& sets = {}) const {
        return error_of([&] { scene(sets); });
    }

    /// The palette's index at a point that lies `depth` ahead of the player and `left` of the view.
    static int seen(const Image& image, double depth, double height, double left = 0) {
        return image.at(static_cast<int>(320 - 320 * left / depth),
                        static_cast<int>(240 - 384 * (height - 41) / depth))[0];
    }

    void patch(const std::string& title, int at, const std::string& bytes) {
        lump(lumps, title).replace(at, bytes.size(), bytes);
    }

    void add_sprites(const Lumps& sprites) {
        lumps.emplace_back("S_START", "");
        lumps.append_range(sprites);
        lumps.emplace_back("S_END", "");
    }

    Lumps lumps = game();
};

TEST_F(Doom, TexturesHangWhereTheirFlagsSay) {
    patch("SECTORS", 0, sector(0, 90) + sector(30, 60));
    patch("SIDEDEFS", 0, side(0, "ROWS", "ROWS", "ROWS", 0, 3));
    // The rows at a height in the upper, the middle and the lower part, less the offset of 3.
    for (const auto& [flags, upper, middle, lower] :
         {std::array{4, 89, 14, 9}, {4 + 8, 19, 14, 9}, {4 + 16, 89, 84, 69}}) {
        patch("LINEDEFS", 4, words({flags}));
        const Image image = picture_of(scene());
        EXPECT_EQ(seen(image, 64, 70.5), upper + 3) << flags;
        EXPECT_EQ(seen(image, 64, 45.5), middle + 3) << flags;
        EXPECT_EQ(seen(image, 64, 20.5), lower + 3) << flags;
    }
}

TEST_F(Doom, AWallHangsFromTheCeilingOrStandsOnTheFloor) {
    patch("SIDEDEFS", 90, side(1, "ROWS"));
    EXPECT_EQ(seen(picture_of(scene()), 192, 50.5), 77);
    patch("LINEDEFS", 5 * 14 + 4, words({17}));
    const Image image = picture_of(scene());
    EXPECT_EQ(seen(image, 192, 50.5), 49);
    EXPECT_EQ(seen(image, 100, 0), 210);
    EXPECT_EQ(seen(image, 170, 128), 220);
}

TEST_F(Doom, ATextureRunsFromTheLeftEndPlusItsOffset) {
    patch("SIDEDEFS", 90, side(1, "COLUMNS", "-", "-", 5));
    EXPECT_EQ(seen(picture_of(scene()), 192, 41, 43.5), 25);
}

TEST_F(Doom, TheSkyRunsAnticlockwiseAboveAndBelow) {
    const std::string sky_floor = words({0, 64}) + name("F_SKY1") + name("F_SKY1");
    patch("SECTORS", 0, sector(0, 128, "F_SKY1") + sky_floor);
    const Image image = picture_of(scene());
    const double left = 100 * std::tan(30.5 / 1024 * 2 * std::numbers::pi);
    EXPECT_EQ(seen(image, 100, 90, left), 30);
    EXPECT_EQ(seen(image, 100, 0, left), 30);
}

TEST_F(Doom, TheSkyStartsAgainBelowItsLastRow) {
    const std::string sky_floor = words({0, 128}) + name("F_SKY1") + name("F_SKY1");
    patch("SECTORS", 0, sky_floor + words({255, 0, 0}) + sky_floor);
    lump(lumps, "TEXTURE1") =
        textures({{"PLAIN", 8, 8, 0}, {"ROWS", 8, 100, 1}, {"SKY1", 8, 100, 1}});
    // Its 100 rows end at the horizon, and 160 of them make a slope of 1.
    EXPECT_EQ(seen(picture_of(scene()), 160, 41 - 60.5), 60);
}

TEST_F(Doom, ASkyThatComesDownToTheFloorHidesWhatLiesBeyond) {
    // The far sector starts 112 ahead. Straight ahead, the sky has colour 0.
    patch("THINGS", 0, words({16}));
    for (const auto& [floor, ceiling, colour] :
         {std::array{0, 0, 0}, {-8, 0, 0}, {0, 1, 210}, {8, 8, 210}}) {
        patch("SECTORS", 0, sector(0, 128, "F_SKY1") + sector(floor, ceiling, "F_SKY1"));
        const Image image = picture_of(scene());
        EXPECT_EQ(seen(image, 150, floor, 0.4), colour) << floor << ' ' << ceiling;
        EXPECT_EQ(seen(image, 110, 0), 210) << floor << ' ' << ceiling;
    }
}

TEST_F(Doom, ASkyThatComesDownToTheFloorHidesNothingFromBelow) {
    patch("SECTORS", 0, sector(0, 60, "F_SKY1") + sector(60, 200, "F_SKY1"));
    const Image image = picture_of(scene());
    EXPECT_EQ(seen(image, 64, 30.5), 29);
    EXPECT_EQ(seen(image, 192, 130), 200);
}

TEST_F(Doom, ATallPatchCountsOnFromItsLastPost) {
    lump(lumps, "TEXTURE1") = textures({{"PLAIN", 1, 400, 0}});
    lump(lumps, "P0") = picture({post(200, "\7") + post(100, std::string(40, 9))}, 400);
    patch("SIDEDEFS", 90, side(1, "PLAIN", "-", "-", 0, 230));
    EXPECT_EQ(seen(picture_of(scene()), 192, 128 - (320 - 230)), 9);
}

TEST_F(Doom, APatchStartsNoHigherThanItsTexture) {
    patch("SIDEDEFS", 90, side(1, "ROWS"));
    for (const auto& [y, row] : {std::pair(8, 69), {-8, 77}}) {
        patch("TEXTURE1", 20 + 32 + 24, words({y}));
        EXPECT_EQ(seen(picture_of(scene()), 192, 50.5), row);
    }
}

TEST_F(Doom, OnlyADummyThatHeadsTheListIsNotDrawn) {
    lump(lumps, "TEXTURE1") =
        textures({{"AASTINKY", 8, 8, 0}, {"AASHITTY", 8, 8, 0}, {"PLAIN", 8, 8, 0}});
    for (const auto& [title, colour] : {std::pair("AASTINKY", 0), {"AASHITTY", 200}}) {
        patch("SIDEDEFS", 90, side(1, title));
        EXPECT_EQ(seen(picture_of(scene()), 192, 41), colour);
    }
}

TEST_F(Doom, AThingShowsItsProperSide) {
    const std::string halves = picture({post(0, std::string(50, 60)), post(0, std::string(50, 60)),
                                        post(0, std::string(50, 70)), post(0, std::string(50, 70))},
                                       50, 2, 50);
    add_sprites({{"TROOA0", block(10, 4, 50, 2, 50)},
                 {"TROOA1", block(20, 4, 50, 2, 50)},
                 {"TROOA3A7", halves}});
    lump(lumps, "THINGS") += words({96, 64, 0, 3001, 2});
    for (const auto& [angle, colour] : {std::pair(180, 20), {0, 10}, {90, 60}, {270, 70}}) {
        patch("THINGS", 14, words({angle}));
        EXPECT_EQ(seen(picture_of(scene()), 32, 41, 1.5), colour) << angle;
    }
    EXPECT_TRUE(scene({"map.things=scenery"}).stage.map->props().empty());
    for (const int flags : {1 + 4, 2 + 16}) {
        patch("THINGS", 18, words({flags}));
        EXPECT_TRUE(scene().stage.map->props().empty()) << flags;
    }
}

TEST_F(Doom, AThingHangsFromTheCeiling) {
    add_sprites({{"GOR2A0", block(10, 8, 84, 4, 84)}});
    lump(lumps, "THINGS") += words({164, 64, 0, 59, 7});
    const Image image = picture_of(scene());
    EXPECT_EQ(seen(image, 100, 46), 10);
    EXPECT_EQ(seen(image, 100, 42), 200);
    EXPECT_TRUE(scene({"map.things=none"}).stage.map->props().empty());
}

TEST_F(Doom, LiquidsChangeEveryEightTics) {
    lumps.insert(lumps.end() - 1, {{"NUKAGE1", flat(1)}, {"ANY", flat(2)}, {"NUKAGE3", flat(3)}});
    patch("SECTORS", 26 + 4, name("nukage3"));
    const Scene liquid = scene({"fps=35", "frames=30"});
    for (const auto& [frame, colour] : {std::pair(7, 3), {8, 1}, {16, 2}, {24, 3}})
        EXPECT_EQ(seen(picture_of(liquid, frame), 100, 0), colour) << frame;
}

TEST_F(Doom, RoutesPassDoorsAndLiftsButNoBarrier) {
    const Sets route{R"(camera.path={"points": [[64, 64], [200, 64]], "route": true})"};
    EXPECT_EQ(fault(route), "");
    patch("LINEDEFS", 4, words({5}));
    EXPECT_NE(fault(route), "");
    for (const auto& [floor, ceiling, special] :
         {std::array{0, 0, 1}, {0, 0, 103}, {0, 0, 0x3c07}, {60, 128, 62}}) {
        patch("SECTORS", 26, sector(floor, ceiling, "ROOF", 9));
        patch("LINEDEFS", 4, words({4, 0, 9}));
        EXPECT_NE(fault(route), "") << special;
        patch("LINEDEFS", 4, words({4, special, 9}));
        EXPECT_EQ(fault(route), "") << special;
        const Scene passable = scene();
        const Map& map = *passable.stage.map;
        EXPECT_EQ(map.areas()[map.area_at({200, 64})].levels.ceiling, ceiling == 0 ? 124 : 128);
    }
}

TEST_F(Doom, IndicesAreUnsigned) {
    std::string& sides = lump(lumps, "SIDEDEFS");
    while (sides.size() < 40'000 * 30) sides += side(0, "-");
    sides += side(1, "ROWS");
    patch("LINEDEFS", 5 * 14 + 10, words({40'000}));
    EXPECT_EQ(seen(picture_of(scene()), 192, 50.5), 77);
}

TEST_F(Doom, APwadReplacesWhatItHas) {
    const auto view = [&](const Lumps& changes) {
        write("b.wad", file("PWAD", changes));
        return picture_of(scene({"map.file=b.wad", "map.iwad=a.wad"}));
    };
    EXPECT_EQ(seen(view({{"P0", block(5, 8, 8)}}), 192, 41), 5);
    EXPECT_EQ(seen(view({{"FF_START", ""}, {"FLOOR", flat(6)}, {"F_END", ""}}), 100, 0), 6);
    EXPECT_EQ(seen(view({{"PNAMES", dword(1) + name("NEW")},
                         {"NEW", block(7, 8, 8)},
                         {"TEXTURE2", textures({{"PLAIN", 8, 8, 0}})}}),
                   192, 41),
              7);
    Lumps own = level("MAP05");
    lump(own, "SIDEDEFS").replace(90, 30, side(1, "ROWS"));
    EXPECT_EQ(seen(view(own), 192, 50.5), 77);
}

TEST_F(Doom, WadsAreFoundInDoomsFolders) {
    ok("mkdir wads");
    write("wads/DOOM2.WAD", file("IWAD", lumps));
    write("b.wad", file("PWAD", level()));
    ok("DOOMWADDIR=wads rayreel render b.wad --frames 0 -o 1.png;"
       "DOOMWADPATH=none:wads rayreel render doom2.wad --frames 0 -o 2.png; compare -metric AE "
       "1.png 2.png null:");
    EXPECT_THAT(fault({"map.file=freedoom9.wad"}), HasSubstr("apt install freedoom"));
    EXPECT_THAT(fault({"map.iwad=none.wad"}), HasSubstr("map.iwad: none.wad"));
}

TEST_F(Doom, OnlyWhatShowsMustBeThere) {
    patch("SIDEDEFS", 0, side(0, "-", "ABSENT", "ABSENT"));
    lump(lumps, "P1") = "damaged";
    lump(lumps, "LINEDEFS") += words({2, 2, 1, 0, 0, 2, -1});
    EXPECT_EQ(fault(), "");
    patch("SECTORS", 26, sector(8, 128));
    EXPECT_THAT(fault(), HasSubstr(R"(sidedef 0: the texture "ABSENT" is missing; set map.iwad)"));
}

TEST_F(Doom, DamageIsNamed) {
    for (const auto& [title, at, bytes, message] :
         std::vector<std::tuple<std::string, int, std::string, std::string>>{
             {"LINEDEFS", 14, words({6}), "linedef 1: the index 6 is out of range, as VERTEXES"},
             {"LINEDEFS", 10, words({4}), "linedef 0: the index 4 is out of range, as SIDEDEFS"},
             {"SIDEDEFS", 28, words({2}), "sidedef 0: the index 2 is out of range, as SECTORS"},
             {"VERTEXES", 24, "x", "VERTEXES is cut short"},
             {"SECTORS", 4, name("NONE"), R"(sector 0: the flat "NONE" is missing)"},
             {"THINGS", 6, words({3001}), R"(the sprite "TROOA1" is missing)"},
             {"PNAMES", 4, name("NONE"), R"(texture PLAIN: the patch "NONE" is missing)"},
             {"PNAMES", 0, dword(0), "out of range, as PNAMES"},
             {"TEXTURE1", 0, dword(1 << 30), "TEXTURE1 is cut short"},
             {"TEXTURE1", 32, words({9000}), "a side must be from 1 to 8192"},
             {"P0", 8, dword(9999), "P0 is cut short"},
             {"P0", 0, "\x89PNG", "P0 is a PNG"}}) {
        lumps = game();
        patch(title, at, bytes);
        EXPECT_THAT(fault(), HasSubstr(message));
    }
}

TEST_F(Doom, OtherFormatsAndUnknownLevelsAreNamed) {
    EXPECT_THAT(fault({"map.level=MAP02"}), HasSubstr("the levels are MAP01"));
    EXPECT_EQ(fault({"map.level=map01"}) + fault({"map.level=1"}), "");
    lumps.insert(lumps.begin() + 6, {"BEHAVIOR", ""});
    EXPECT_THAT(fault(), HasSubstr("Hexen format is not supported"));
    lumps = {{"MAP01", ""}, {"TEXTMAP", ""}, {"ENDMAP", ""}};
    EXPECT_THAT(fault(), HasSubstr("UDMF format is not supported"));
    write("a.wad", "PK\3\4....");
    EXPECT_THAT(fault_of(kScene), HasSubstr("PK3"));
}

TEST_F(Doom, AFileThatIsCutShortSaysSo) {
    const std::string whole = file("IWAD", lumps);
    for (std::size_t size = 4; size < whole.size(); size += size / 2) {
        write("a.wad", whole.substr(0, size));
        EXPECT_THAT(fault_of(kScene), HasSubstr("cut short")) << size;
    }
}

TEST_F(Doom, HugePicturesAreRefusedBeforeTheyAreMade) {
    patch("TEXTURE1", 32, words({8192, 8192}));
    EXPECT_THAT(fault(), HasSubstr("pass the limit"));
}

TEST_F(Doom, GoldensAndResumeNoticeAChangedIwad) {
    write("a.wad", file("IWAD", lumps));
    write("b.wad", file("PWAD", level()));
    const std::string options = " b.wad --set map.iwad=a.wad --size 32x24 --frames 0 ";
    ok("rayreel check" + options + "--update; rayreel render" + options);
    EXPECT_EQ(json("rayreel render" + options + "--resume --json")["skipped"], 1);
    lump(lumps, "FLOOR") = flat(3);
    write("a.wad", file("IWAD", lumps));
    fails(1, "rayreel check" + options);
    EXPECT_EQ(json("rayreel render" + options + "--resume --json")["skipped"], 0);
}

TEST_F(Doom, TheFuzzersSeedDraws) {
    ok("cp $SOURCE/tests/fuzz/seeds/wad/rooms.wad a.wad; truncate -s 4096 a.wad");
    EXPECT_EQ(json("rayreel render a.wad --size 23x12 --frames 0 --json")["frames"], 1);
}

TEST_F(Doom, TheFlyThroughClimbsAndOpensDoors) {
    if (fault({"map.file=freedoom2.wad"}).contains("apt install"))
        GTEST_SKIP() << "Freedoom is not installed";
    const Scene flight = scene_of(read(RAYREEL_SOURCE_DIR "/scenes/doom/fly-through.json"));
    std::set<std::uint32_t> doors;
    double climbed = 0;
    for (int frame = 10; frame < flight.motion.frames; frame += 10) {
        const Shot shot = shot_of(flight, frame);
        for (const OpenDoor& open : shot.world.doors) doors.insert(open.door);
        climbed += std::max(shot.camera.z - shot_of(flight, frame - 10).camera.z, 0.0);
    }
    EXPECT_GE(doors.size(), 3);
    EXPECT_GT(climbed, 48);
}

}  // namespace
}  // namespace rayreel::tiny_wad
