#include <set>

#include "support/map_files.hpp"
#include "support/pictures.hpp"

namespace rayreel {
namespace {

class Tiled : public MapFileSandbox {
protected:
    static std::string map_of(const std::string& layers) {
        return R"({"orientation": "orthogonal", "tilewidth": 32, "tileheight": 16, "layers": [)" +
               layers + "]}";
    }

    static std::string tiles(const std::string& name, const std::string& rest) {
        return fmt::format(R"({{"type": "tilelayer", "name": "{}", "width": 3, "height": 1, {}}})",
                           name, rest);
    }

    static std::string objects(const std::string& list) {
        return map_of(R"({"type": "objectgroup", "name": "o", "offsetx": 32, "objects": [)" + list +
                      "]}");
    }

    static std::set<Segment> lines(const std::string& map) {
        const Scene scene = load(map);
        std::set<Segment> found;
        for (const Linedef& wall : scene.stage.map->linedefs().all()) found.insert(wall.line);
        return found;
    }
};

TEST_F(Tiled, EveryEncodingGivesTheSameTiles) {
    EXPECT_EQ(rows(map_of(tiles("a", R"("data": [2684354562, 0, 9])"))), Rows{"2.#"});
    write("tiles", std::string("\x02\0\0\xa0\0\0\0\0\x09\0\0\0", 12));
    for (const auto& [compression, pack] : std::map<std::string, std::string>{
             {"", "cat"},
             {"gzip", "gzip"},
             {"zstd", "zstd -c"},
             {"zlib",
              "/usr/bin/python3 -c 'import sys, zlib; "
              "sys.stdout.buffer.write(zlib.compress(sys.stdin.buffer.read()))'"}}) {
        const auto map = [&, &name = compression, &command = pack](const char* change) {
            return map_of(tiles(
                "a", fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", name,
                                 ok(command + " <tiles | " + change + " | base64 -w0"))));
        };
        EXPECT_EQ(rows(map("cat")), Rows{"2.#"}) << compression;
        EXPECT_THAT(fault(map("head -c -3")), HasSubstr(R"(layer "a": the data is damaged)"))
            << compression;
    }
}

TEST_F(Tiled, LayersAreChosenByName) {
    const std::string two = tiles("ground", R"("data": [2, 2, 2])") + ',';
    const std::string map = map_of(two + tiles("Top", R"("data": [0, 3, 0])"));
    EXPECT_EQ(fault(map),
              R"(no layer is called "walls"; set map.layer to one or more of "ground", "Top")");
    EXPECT_EQ(rows(map, {"map.layer=top"}), Rows{".3."});
    EXPECT_EQ(rows(map, {R"(map.layer=["Top", "ground"])"}), Rows{"232"});
    EXPECT_EQ(fault(map, {"map.layer=x"}),
              R"(map.layer asks for "x", but its layers are "ground", "Top")");
    EXPECT_EQ(rows(map_of(two + R"({"type": "group", "name": "Walls", "layers": [)" +
                          tiles("a", R"("data": [1, 0, 0])") + "]}")),
              Rows{"#.."});
}

TEST_F(Tiled, ChunksAndOffsetsKeepTiledsCoordinates) {
    const std::string map = map_of(R"({"type": "group", "offsetx": -32, "layers": [)" +
                                   tiles("a", R"("offsety": -16, "chunks": [
        {"x": -2, "y": -1, "width": 2, "height": 1, "data": [2, 0]}, {"x": 0, "y": 0, "width": 1, "height": 1, "data": [3]}])") +
                                   "]}");
    EXPECT_EQ(rows(map), (Rows{"2..", "..3"}));
    EXPECT_EQ(load(map).stage.map->grid().corner, (Cell{-3, -2}));
    EXPECT_EQ(picture_of(load(map, {"x=-1.5", "y=-0.5", "angle=300", "view=split"})).pixels,
              picture_of(load("2..\n..3", {"x=1.5", "y=1.5", "angle=300", "view=split"})).pixels);
}

TEST_F(Tiled, TilesOffByPartOfACellBecomeLinedefs) {
    EXPECT_EQ(lines(map_of(tiles("a", R"("offsetx": 8, "data": [0, 1, 0])"))),
              (std::set<Segment>{{{1.25, 0}, {2.25, 0}},
                                 {{1.25, 1}, {2.25, 1}},
                                 {{1.25, 0}, {1.25, 1}},
                                 {{2.25, 0}, {2.25, 1}}}));
}

TEST_F(Tiled, ShapesBecomeLinedefsInCells) {
    const std::string points = R"([{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 32}])";
    EXPECT_EQ(lines(objects(R"({"x": 32, "y": 16, "polyline": )" + points + "}")),
              (std::set<Segment>{{{2, 1}, {3, 1}}, {{3, 1}, {3, 3}}}));
    EXPECT_EQ(lines(objects(R"({"x": 32, "y": 16, "polygon": )" + points + "}")).size(), 3);
    EXPECT_EQ(lines(objects(R"({"x": 0, "y": 0, "width": 16, "height": 32, "rotation": 90})")),
              (std::set<Segment>{
                  {{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}, {{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}}));
    EXPECT_THAT(
        lines(objects(
            R"({"width": 9, "height": 9, "ellipse": true}, {"width": 9, "height": 9, "gid": 1}, {"point": true})")),
        testing::IsEmpty());

    const std::string instance = objects(R"({"id": 7, "x": 0, "y": 0, "template": "t.tj"})");
    EXPECT_THAT(fault(instance),
                HasSubstr(R"(layer "o", object 7: its shape is in the template "t.tj")"));
    write("t.tj", R"({"object": {"width": 32, "height": 16}})");
    EXPECT_EQ(lines(instance).size(), 4);

    write("t.tj", R"({"object": {"polygon": )" + points + "}}");
    EXPECT_EQ(lines(objects(
                  R"({"template": "t.tj", "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 48}]})")),
              (std::set<Segment>{{{1, 0}, {1, 3}}}));
}

TEST_F(Tiled, FaultsNameTheLayer) {
    EXPECT_EQ(fault(map_of(tiles("a", R"("data": [1, 0])"))),
              R"(layer "a": the data has 2 tiles, but its size needs 3)");
    EXPECT_EQ(fault(map_of(tiles("a", R"("data": "", "chunks": [{"width": 9000, "height": 1}])"))),
              R"(layer "a": the grid has more columns than the limit of 8192)");
    EXPECT_THAT(fault(R"({"orientation": "isometric", "layers": []})"),
                HasSubstr("only orthogonal"));
}

}  // namespace
}  // namespace rayreel
