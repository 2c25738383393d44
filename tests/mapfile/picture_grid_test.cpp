#include "support/map_files.hpp"

namespace rayreel {
namespace {

using namespace std::string_view_literals;
using PictureMap = MapFileSandbox;

TEST_F(PictureMap, DarkIsWallAtAnyMaximumValue) {
    const Rows expected{"##.", ".#."};
    EXPECT_EQ(rows("P2\n# note\n3 2 # size\n255\n0 127 128\r\n255 9 205"), expected);
    EXPECT_EQ(rows("P2 3 2 1 0 0 1 1 0 1\n"), expected);
    EXPECT_EQ(rows("P5\n3 2\n255\n\n \x80\xff#\xcd"), expected);
    EXPECT_EQ(rows("P5 3 2 15\n\0\7\10\17\1\14"sv), expected);
    EXPECT_EQ(rows("P5 3 2 1000\n\0\0\1\xf0\2\0\3\xe8\0\xff\3\0"sv), expected);
    EXPECT_EQ(rows("P2 1 2 1 0 1", {"map.yAxis=up"}), (Rows{".", "#"}));
}

TEST_F(PictureMap, ADamagedPgmIsRefused) {
    EXPECT_EQ(fault("P5 3 2 255\n12345"), "damaged: the file is cut short");
    EXPECT_EQ(fault("P2 2 2 255\n255 255 255"), "damaged: the file is cut short");
    EXPECT_EQ(fault("P2 1 1 9 1 1"), "it has more pixels than its header's 1x1");
    EXPECT_EQ(fault("P5 1 1 255\r\nx"), "it has more pixels than its header's 1x1");
    EXPECT_EQ(fault("P2 1 1 9 10"), R"(expected a pixel from 0 to 9, found "10")");
    EXPECT_EQ(fault("P5 8193 1 255\n"), R"(expected a width from 1 to 8192, found "8193")");
    EXPECT_EQ(fault("#.#", {"map.format=picture"}), "neither a PNG nor a PGM file");
}

TEST_F(PictureMap, TheLegendNamesColoursAndTransparencyIsFloor) {
    ok("convert xc:black xc:none xc:blue xc:lime xc:red 'xc:#ff000020' +append PNG32:m.png");
    const std::string png = read("m.png");
    EXPECT_EQ(rows(png), Rows{"#.#.#."});
    EXPECT_EQ(
        rows(png, {R"(map.legend={"#00F": null, "#00ff00": "#222", "#f00": "#333", "#": "#444"})"}),
        Rows{"4..23."});
    const Scene scene = load(png, {R"(map.legend={"#0000ff": {"floorHeight": 0.25}})"});
    const Map& map = *scene.stage.map;
    EXPECT_EQ(map.areas()[map.area_at({2.5, 0.5})].levels.floor, 0.25);
}

}  // namespace
}  // namespace rayreel
