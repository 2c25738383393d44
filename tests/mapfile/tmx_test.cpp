#include "base/text.hpp"
#include "support/map_files.hpp"
#include "support/pictures.hpp"

namespace rayreel {
namespace {

constexpr Rgb kKey(255, 0, 255);

Rgb opaque(Rgb colour) {
    return Rgb::from_bits(colour.bits | 0xff000000);
}

/// Of the pixel (x, y) of the tile with this global id.
Rgb tile_colour(unsigned id, unsigned x = 0, unsigned y = 0) {
    return {40 * id, 50 * x, 50 * y};
}

class Tmx : public MapFileSandbox {
protected:
    /// Six tiles of 4 × 4, with a margin of 2 and a spacing of 1. The left half of the last is
    /// kKey.
    void SetUp() override {
        MapFileSandbox::SetUp();
        save_png("sheet.png", 18, 13, [](int x, int y) {
            if (x < 2 || y < 2 || (x - 2) % 5 == 4 || (y - 2) % 5 == 4 || x > 15 || y > 10)
                return opaque(Rgb::gray(255));
            const int id = 1 + (x - 2) / 5 + (y - 2) / 5 * 3;
            return opaque(id == 6 && x < 14 ? kKey : tile_colour(id, (x - 2) % 5, (y - 2) % 5));
        });
    }

    static std::string sheet(const std::string& tiles = "") {
        return R"(<tileset firstgid="1" name="s" tilewidth="4" tileheight="4" margin="2" spacing="1">
                  <image source="sheet.png" trans="ff00ff"/>)" +
               tiles + "</tileset>";
    }

    static std::string tmx(const std::string& content, const std::string& tilesets = sheet()) {
        return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">)" +
               tilesets + content + "</map>";
    }

    static std::string layer(const std::string& name, const std::string& ids,
                             const std::string& more = "") {
        return fmt::format(
            R"(<layer name="{}" width="3" height="1" {}><data encoding="csv">{}</data></layer>)",
            name, more, ids);
    }

    static std::string property(const std::string& name, const std::string& value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name,
                           value);
    }

    static std::shared_ptr<const Map> pictured(const std::string& text,
                                               std::vector<std::string> sets = {}) {
        write("m", text);
        sets.emplace_back("map.tilesets=true");
        return scene_of(R"({"map": {"file": "m"}, "camera": {"x": 0, "y": 0, "noclip": true}})",
                        sets)
            .stage.map;
    }

    static std::string refusal(const std::string& text) {
        return error_of([&] { pictured(text); });
    }

    static const Area& area(const Map& map, double x, double y = 0.5) {
        return map.areas()[map.area_at({x, y})];
    }

    static Rgb texel(const Map& map, SurfaceId surface, int x = 0, int y = 0, double seconds = 0) {
        const Texture* const picture = map.surfaces()[surface].picture_at(seconds);
        return picture != nullptr ? picture->finest().column(x)[y] : kKey;
    }
};

TEST_F(Tmx, EveryEncodingGivesTheSameTiles) {
    write("tiles", std::string("\x02\0\0\xa0\0\0\0\0\x09\0\0\0", 12));
    for (const std::string& data : std::vector<std::string>{
             R"(><tile gid="2684354562"/><tile/><tile gid="9"/>)",
             "encoding='csv'>\r\n2684354562,\r\n0,9\r\n",
             "encoding='csv'><chunk x='0' y='0' width='3' height='1'>2,0,9</chunk>",
             "encoding='base64'>\n " + ok("base64 <tiles"),
             "encoding='base64' compression='gzip'>" + ok("gzip <tiles | base64"),
             "encoding='base64' compression='zstd'>" + ok("zstd -c <tiles | base64")}) {
        EXPECT_EQ(rows(tmx("<layer width='3' height='1'><data " + data + "</data></layer>", "")),
                  Rows{"2.#"})
            << data;
    }
}

TEST_F(Tmx, WallsAndPlanesShowTheirTilesUnlessTheLegendHasThem) {
    const std::string text = tmx(layer("Floor", "1,2,4") + layer("walls", "5,0,0") +
                                 layer("ceiling", "0,3,0", "visible='0'"));
    const auto map = pictured(text);
    EXPECT_EQ(texel(*map, map->grid().at({0, 0}), 3, 1), tile_colour(5, 3, 1));
    EXPECT_EQ(texel(*map, area(*map, 1.5).floor, 1, 2), tile_colour(2, 1, 2));
    EXPECT_EQ(texel(*map, area(*map, 1.5).ceiling), tile_colour(3));
    EXPECT_EQ(area(*map, 2.5).ceiling, kNoWall);
    EXPECT_EQ(map->surfaces().size(), 2 + 4);
    EXPECT_EQ(map->surfaces()[map->grid().at({0, 0})].name, R"(tile 5 of tileset "s")");
    EXPECT_EQ(map->grid().outside, kPlainWall);

    const auto own = pictured(text, {R"(map.legend={"5": {"floorHeight": 0.2}, "2": "#123"})"});
    EXPECT_EQ(area(*own, 0.5).levels.floor, 0.2);
    EXPECT_EQ(area(*own, 0.5).levels.ceiling, 1);
    EXPECT_EQ(texel(*own, area(*own, 0.5).floor), tile_colour(1));
    EXPECT_EQ(own->surfaces()[area(*own, 1.5).floor].colour, Rgb(0x11, 0x22, 0x33));
}

TEST_F(Tmx, WithoutWallsTheVisibleLayersStackUpAsFloor) {
    const std::string text =
        tmx(layer("a", "1,1,1") + layer("b", "6,0,0") + layer("c", "0,3,0", "opacity='0.5'") +
            layer("d", "4,4,4", "visible='0'"));
    const auto map = pictured(text);
    EXPECT_EQ(texel(*map, area(*map, 0.5).floor, 1), tile_colour(1, 1));
    EXPECT_EQ(texel(*map, area(*map, 0.5).floor, 2), tile_colour(6, 2));
    EXPECT_EQ(texel(*map, area(*map, 1.5).floor), tile_colour(2));
    EXPECT_EQ(map->grid().outside, kNoWall);
    EXPECT_EQ(pictured(text, {"map.outside=wall"})->grid().outside, kPlainWall);
    const auto named = pictured(text, {"map.floorLayer=d"});
    EXPECT_EQ(texel(*named, area(*named, 0.5).floor), tile_colour(4));
}

TEST_F(Tmx, FloorsAgreeWithTiledsOwnPicture) {
    if (run("command -v tmxrasterizer").status != 0) GTEST_SKIP() << "No tmxrasterizer on the PATH";
    save_png("big.png", 7, 6, [](int x, int y) { return opaque(Rgb(9, 30 * x, 30 * y)); });
    const std::string tilesets =
        sheet() + R"(<tileset firstgid="7" name="b" tilewidth="7" tileheight="6">
        <tileoffset x="-1" y="1"/><tile id="0"><image source="big.png"/></tile></tileset>)";
    for (std::uint32_t flips = 0; flips < 8; ++flips) {
        const std::string text =
            tmx(layer("a", fmt::format("1,2,{}", flips << 29 | 5)) +
                    layer("b", fmt::format("{},0,{}", flips << 29 | 7, flips << 29 | 6)),
                tilesets);
        write("t.tmx", text);
        ok("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing t.tmx t.png");
        const Image expected = load_png("t.png");
        ASSERT_EQ(expected.format.width, 12);
        const auto map = pictured(text);
        for (int i = 0; i < 48; ++i) {
            const int x = i % 12;
            ASSERT_EQ(texel(*map, area(*map, (x + 0.5) / 4).floor, x % 4, i / 12),
                      expected.at(x, i / 12))
                << flips << " at " << i;
        }
    }
}

TEST_F(Tmx, AnimationsKeepTheirDurations) {
    const auto map = pictured(tmx(layer("a", "1,1,1") + layer("b", "6,0,0"), sheet(R"(
        <tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="250"/></animation></tile>
        <tile id="5"><animation><frame tileid="5" duration="300"/><frame tileid="3" duration="20"/></animation></tile>)")));
    for (int time = 0; time < 25'000; time += 7) {
        const int under = time % 350 < 100 ? 2 : 3;
        ASSERT_EQ(texel(*map, area(*map, 0.5).floor, 0, 0, time / 1000.0),
                  tile_colour(time % 320 < 300 ? under : 4))
            << time;
    }
}

TEST_F(Tmx, PropertiesMakeAreas) {
    const auto map =
        pictured(tmx(layer("floor", "1,1,1") + layer("walls", "2,0,0") +
                         "<objectgroup name='o'><object x='4' width='8' height='4'>" +
                         property("floorHeight", "0.25") + "</object><object x='9' y='1'>" +
                         property("floor", "#ff102030") +
                         "<polygon points='0,0 2,0 0,2'/></object></objectgroup>",
                     sheet("<tile id='0'>" + property("wall", "true") + "</tile><tile id='1'>" +
                           property("door", "true") + "</tile>")));
    EXPECT_NE(area(*map, 0.5).door, 0);
    EXPECT_EQ(texel(*map, area(*map, 0.5).wall), tile_colour(2));
    EXPECT_EQ(area(*map, 1.5).levels.floor, 0.25);
    EXPECT_EQ(texel(*map, area(*map, 1.5).floor), tile_colour(1));
    EXPECT_EQ(map->surfaces()[area(*map, 2.3, 0.3).floor].colour, Rgb(0x10, 0x20, 0x30));
    EXPECT_TRUE(map->linedefs().all().empty());
}

TEST_F(Tmx, TileObjectsAreSpritesAndTemplatesHaveTheirOwnTileset) {
    ok("mkdir parts");
    write(
        "parts/c.tsj",
        R"({"tiles": [{"id": 4, "image": "../sheet.png", "x": 7, "y": 2, "width": 4, "height": 4}]})");
    write(
        "parts/t.tx",
        R"(<template><tileset firstgid="1" source="c.tsj"/><object gid="5" width="8" height="8"/></template>)");
    const auto map = pictured(tmx(R"(<objectgroup><object template="parts/t.tx" x="4" y="12"/>
        <object gid="1" visible="0"/><object gid="1" type="PLAYER"/></objectgroup>)"));
    ASSERT_EQ(map->props().size(), 1);
    EXPECT_EQ(map->props()[0].position, (Vec2{2, 2.5}));
    EXPECT_EQ(map->props()[0].views[0].height, 2);
    EXPECT_EQ(texel(*map, map->props()[0].views[0].surface, 3, 3), opaque(tile_colour(2, 3, 3)));
}

TEST_F(Tmx, FaultsSayWhereAndWhy) {
    const std::string one = layer("a", "0,1,0");
    EXPECT_THAT(
        refusal(tmx(layer("a", "0,7,0"))),
        HasSubstr(
            R"(layer "a", cell (1, 0): tile 7 of tileset "s": out of range: the image holds 6 tiles)"));
    EXPECT_THAT(refusal(tmx(one, "")), HasSubstr("tile 1 is in no tileset"));
    EXPECT_THAT(refusal(tmx(one, "<tileset firstgid='1' source='gone.tsx'/>")),
                HasSubstr(R"(tileset "gone.tsx")"));
    EXPECT_THAT(refusal(replace_all(tmx(one), "sheet.png", "gone.png")),
                testing::ContainsRegex("gone.png: .*set map.tilesets to false"));
    EXPECT_THAT(refusal(replace_all(tmx(one), "orthogonal", "isometric")),
                HasSubstr("only orthogonal"));
    EXPECT_THAT(refusal(tmx(one).substr(0, 200)), HasSubstr("line 2: the XML is damaged"));
    EXPECT_THAT(refusal(tmx(one, sheet("<tile id='0'>" + property("light", "-1") + "</tile>"))),
                HasSubstr(R"(tile 1 of tileset "s": light)"));
    EXPECT_THAT(refusal(R"(<?xml version="1.0"?><!DOCTYPE map [<!ENTITY e "1">]>)" +
                        tmx(layer("a", "0,&e;,0"))),
                HasSubstr(R"(found "&e;")"));
    const std::string levels(100'000, '*');
    EXPECT_THAT(
        refusal(tmx(replace_all(levels, "*", "<group>") + replace_all(levels, "*", "</group>"))),
        HasSubstr("nest deeper than the limit"));
}

TEST_F(Tmx, GoldensAndResumeNoticeAChangedPicture) {
    write("m.tmx", tmx(layer("a", "1,2,3")));
    write(
        "s.json",
        R"({"preset": "natural", "map": "m.tmx", "camera": {"x": -1, "y": 0.5}, "output": {"width": 32, "height": 24}})");
    ok("rayreel check s.json --update && rayreel check s.json && rayreel render s.json -o frames");
    const auto before = files_in("frames");
    save_png("sheet.png", 18, 13, [](int, int) { return opaque(Rgb(0, 200, 0)); });
    fails(1, "rayreel check s.json");
    ok("rayreel render s.json -o frames --resume");
    EXPECT_NE(files_in("frames"), before);
}

}  // namespace
}  // namespace rayreel
