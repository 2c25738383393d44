#include "support/map_files.hpp"

namespace rayreel {
namespace {

class Cub : public MapFileSandbox {
protected:
    static std::string level(std::string_view rest) {
        return "NO ./n.xpm\nSO ./s.xpm\n\nWE ./w.xpm\nEA ./e.xpm\n" + std::string(rest);
    }

    static Scene started(std::string_view rest, const std::vector<std::string>& sets = {}) {
        write("m", level(rest));
        return scene_of(R"({"map": "m"})", sets);
    }
};

TEST_F(Cub, SpacesAreVoidUnlessTheyPartEveryCell) {
    EXPECT_EQ(rows(level("\t111  \r\n1 \t101\r\n1111N01\r\n")),
              (Rows{"#######", "#####.#", "####..#"}));
    EXPECT_EQ(rows(level(" 11\n101\n"), {"map.outside=open"}), (Rows{".##", "#.#"}));
    EXPECT_EQ(rows(level("1 1 1 1\n1 0 E 1\n  1 1 1")), (Rows{"####", "#..#", "####"}));
}

TEST_F(Cub, TheStartFacesItsWayOnThePage) {
    for (const auto& [letter, angle] : {std::pair('N', -90), {'S', 90}, {'E', 0}, {'W', 180}}) {
        const std::string grid = fmt::format("1111\n10{}1\n1001\n1111\n", letter);
        const Camera camera = shot_of(started(grid)).camera;
        EXPECT_EQ(camera.position, (Vec2{2.5, 1.5}));
        EXPECT_EQ(camera.angle, angle);
        const Camera flipped = shot_of(started(grid, {"map.yAxis=up"})).camera;
        EXPECT_EQ(flipped.position, (Vec2{2.5, 2.5}));
        EXPECT_EQ(flipped.angle, -angle);
        EXPECT_EQ(shot_of(started(grid, {"x=1.5"})).camera.position, (Vec2{1.5, 1.5}));
        EXPECT_EQ(shot_of(started(grid, {"angle=0"})).camera.angle, 0);
        EXPECT_EQ(shot_of(started(grid, {"x=1.5", "y=2.5"})).camera.angle, 0);
    }
}

TEST_F(Cub, ItsColoursYieldToTheScenes) {
    const Scene scene = started("F 1, 2 ,3\nC\t250,0,9\n111\n1N1\n111", {"ceiling=#123"});
    EXPECT_EQ(scene.stage.floor.colour, Rgb(1, 2, 3));
    EXPECT_EQ(scene.stage.ceiling.colour, Rgb(0x11, 0x22, 0x33));
    EXPECT_EQ(started("C 250,0,9\n111\n1N1\n111").stage.ceiling.colour, Rgb(250, 0, 9));
}

TEST_F(Cub, AddedSymbolsAreNamed) {
    const Scene scene = started("S barrel.xpm\n111111\n1NDM21\n111111");
    const Map& map = *scene.stage.map;
    EXPECT_EQ(rows_of(map)[1], "#....#");
    EXPECT_NE(map.areas()[map.area_at({2.5, 1.5})].door, 0);
    EXPECT_EQ(map.grid().reading,
              "cub, without lines 1-6, with 2 as floor, D as a door, M as floor");
    EXPECT_EQ(rows_of(*started("1111\n1N21\n1111").stage.map)[1], "#.##");
    EXPECT_EQ(rows(level("S s\n1ND21"), {"map.legend.D=#333"}), Rows{"#.32#"});
}

TEST_F(Cub, FaultsNameTheirLine) {
    EXPECT_THAT(fault(level("1N1\n1S1")), HasSubstr("line 7 has a second start"));
    EXPECT_THAT(fault(level("111\n\n111")), HasSubstr("line 7 is empty"));
    EXPECT_THAT(fault(level("111\nF 1,2,3")), HasSubstr("line 7 starts with no wall"));
    EXPECT_THAT(fault(level("F 1,2,256\n111")), HasSubstr("line 6: expected three numbers"));
    EXPECT_THAT(fault(level("F 1,2,3\nF 1,2,3\n111")), HasSubstr("line 7 repeats F"));
    EXPECT_THAT(fault(level("")), HasSubstr("no grid"));
}

}  // namespace
}  // namespace rayreel
