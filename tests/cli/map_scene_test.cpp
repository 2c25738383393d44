#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class MapScene : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        ok("mkdir maps");
        write("maps/hall.txt", "#########\n#.#...#.#\n#.......#\n#.#...#.#\n#########\n");
        write("maps/cell.cub", "F 90,60,30\n11111\n1S001\n10001\n11111\n");
    }

    Json draft(const std::string& arguments) const {
        return json("rayreel info --json " + arguments);
    }

    Json place(const std::string& arguments) const {
        const Json camera = draft(arguments)["camera"];
        return Json::array({camera["x"], camera["y"]});
    }
};

TEST_F(MapScene, TurnsOnceInItsMostOpenPlace) {
    const Json scene = draft("maps/hall.txt");
    EXPECT_EQ(scene["preset"], "natural");
    EXPECT_EQ(place("maps/hall.txt"), Json({4.5, 2.5}));
    EXPECT_EQ(scene["camera"]["angle"], "0 + 45 * t");
    EXPECT_EQ(scene["output"]["fps"], 30);
    EXPECT_EQ(scene["output"]["frames"], 240);
    EXPECT_EQ(scene["shading"]["maxDist"], 9);
}

TEST_F(MapScene, EveryKindOfFileServes) {
    write("m.csv", "1,1,1\n1,1,0\n");
    write("m.map", "type octile\nheight 2\nwidth 3\nmap\n@@@\n@T.\n");
    write("m.pgm", "P2 3 2 1 0 0 0 0 0 1\n");
    write("m.json", R"({"tilewidth": 8, "tileheight": 8, "width": 3, "height": 2, "layers": [
        {"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "data": [1,1,1,1,1,0]}]})");
    ok("convert m.pgm m.png");
    for (const char* name : {"m.csv", "m.map", "m.pgm", "m.png", "m.json --set map.tilesets=false"})
        EXPECT_EQ(place(name), Json({2.5, 1.5})) << name;
}

TEST_F(MapScene, StandsClearOfLinedefsAndOfWhatARobotHasNotSeen) {
    const Json beside =
        place(R"(maps/hall.txt --set 'map.linedefs=[{"start": [4.5, 1], "end": [4.5, 4]}]')");
    EXPECT_GT(std::abs(beside[0].get<double>() - 4.5), 0.6);
    write("robot.pgm", "P2 4 3 255 205 205 205 254 205 205 205 0 205 205 205 0");
    EXPECT_EQ(place("robot.pgm"), Json({3.5, 0.5}));
    EXPECT_EQ(place("robot.pgm --set map.yAxis=up"), Json({3.5, 2.5}));
    write("solid.txt", "##\n##\n");
    EXPECT_THAT(fails(2, "rayreel info solid.txt"), HasSubstr("no floor"));
}

TEST_F(MapScene, FarWallsStayInSight) {
    ok("convert -size 41x41 xc:white field.png");
    EXPECT_EQ(draft("field.png")["shading"]["maxDist"], 6 * 20.5);
    EXPECT_EQ(draft("field.png --set maxDist=5")["shading"]["maxDist"], 5);
}

TEST_F(MapScene, SetChangesOnlyWhatItNames) {
    EXPECT_EQ(place("maps/cell.cub --set x=2.5"), Json({2.5, 1.5}));
    EXPECT_EQ(draft("maps/cell.cub --set x=2.5 --set y=2.5")["camera"]["angle"], "90 + 45 * t");
    EXPECT_EQ(draft("maps/cell.cub --set angle=10")["camera"]["angle"], 10);
    EXPECT_EQ(draft("maps/cell.cub --set duration=2")["output"]["frames"], 60);
    EXPECT_EQ(draft("maps/cell.cub --set fps=10")["output"]["frames"], 80);
    const Json walk = draft("maps/hall.txt --set 'camera.path=[[1.5,2.5],[7.5,2.5]]'");
    EXPECT_FALSE(walk["camera"].contains("angle"));
    EXPECT_EQ(walk["output"]["frames"], 4 * 30 + 1);
}

TEST_F(MapScene, TheDraftGivesTheSamePixels) {
    ok("rayreel info --json maps/cell.cub --size 64x48 > cell.json");
    ok("rayreel check maps/cell.cub --size 64x48 --update --golden gold");
    ok("rayreel check cell.json --golden gold");
    fails(1, "rayreel check cell.json --golden gold --set floor=40");
}

TEST_F(MapScene, EachVariantTakesItsOwnStart) {
    write("a.cub", "1111\n1E01\n1111\n");
    write("b.cub", "1111\n10E1\n1111\n");
    const std::string small = " --size 32x24 --frames 0";
    ok("rayreel sweep a.cub --vary map.file=a.cub,b.cub -o sweep" + small);
    ok("rayreel render b.cub -o b.png" + small);
    ok("compare -metric AE b.png sweep/*b.cub/frame_00000.png null:");
    fails(1, "compare -metric AE b.png sweep/*a.cub/frame_00000.png null:");
}

TEST_F(MapScene, ABrokenSceneIsStillAScene) {
    for (const char* text : {"{\"map\": ", "// note\n{,}", R"("map": ["#"]})", ""}) {
        write("scene", text);
        EXPECT_THAT(fails(2, "rayreel info scene"), testing::ContainsRegex("scene:[0-9]+:[0-9]+: "))
            << text;
    }
    write("b.json", R"({"map": ["."], "layers": []})");
    EXPECT_THAT(fails(2, "rayreel info b.json"), HasSubstr("layers: unknown field"));
}

TEST_F(MapScene, AFieldMustSuitTheFile) {
    for (const std::string set : {"level=1", "iwad=a.wad", "things=none", "tilesets=true",
                                  "floorLayer=a", "ceilingLayer=a"}) {
        EXPECT_THAT(fails(2, "rayreel info maps/hall.txt --set map." + set),
                    HasSubstr("map." + set.substr(0, set.find('=')) + " is set, but only"));
    }
}

}  // namespace
}  // namespace rayreel
