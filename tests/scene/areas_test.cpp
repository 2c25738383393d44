#include "scene/scene_digest.hpp"
#include "scene/scene_file.hpp"
#include "support/map_files.hpp"
#include "support/pictures.hpp"

namespace rayreel {
namespace {

constexpr std::string_view kHall = R"({
    "map": {"grid": ["#######", "#.sw.D#", "#....D#", "#######"],
            "legend": {"s": {"floorHeight": 0.25, "wall": "#c54"},
                       "w": {"ceilingHeight": 0.8, "ceiling": "#123", "light": 0.5},
                       "D": {"door": true}},
            "areas": [{"points": [[2, 2], [4, 2], [4, 3]], "floorHeight": "-1 / 4"}]},
    "camera": {"x": 1.5, "y": 1.5, "noclip": true}})";

const Area& area_at(const Scene& scene, Vec2 point) {
    return scene.stage.map->areas()[scene.stage.map->area_at(point)];
}

std::vector<double> levels_at(const Scene& scene, Vec2 point, int frame = 0) {
    const Map& map = *scene.stage.map;
    const auto [floor, ceiling, light] =
        map.open_levels_of(map.area_at(point), shot_of(scene, frame).world);
    return {floor, ceiling, light};
}

using testing::ElementsAre;
using ReadAreas = MapFileSandbox;

TEST_F(ReadAreas, CellsAndPolygonsGetTheirFields) {
    const Scene scene = scene_of(kHall, {"map.wallHeight=2"});
    EXPECT_THAT(rows_of(*scene.stage.map), ElementsAre("#######", "#.....#", "#.....#", "#######"));
    EXPECT_THAT(levels_at(scene, {2.5, 1.5}), ElementsAre(0.25, 2, 1));
    EXPECT_THAT(levels_at(scene, {3.5, 1.5}), ElementsAre(0, 0.8, 0.5));
    EXPECT_THAT(levels_at(scene, {3.9, 2.5}), ElementsAre(-0.25, 2, 1));
    EXPECT_EQ(scene.stage.map->surfaces()[area_at(scene, {2.5, 1.5}).wall].colour,
              Rgb(0xcc, 0x55, 0x44));
    EXPECT_EQ(area_at(scene, {2.5, 1.5}).place, "map.legend.s");
    EXPECT_TRUE(scene.motion.still.world.levels.empty());
    write("b.json", kHall);
    EXPECT_THAT(ok("rayreel info b.json"), HasSubstr("\n  areas   4, with 1 door\n"));
}

TEST_F(ReadAreas, EveryKindOfMapFileHoldsThem) {
    for (const char* file : {"#4.\n#..\n", "1,4,0\n1,0,0\n",
                             "type octile\nheight 2\nwidth 3\nmap\n@4.\n@..\n", R"(["#4.", "#.."])",
                             R"({"tilewidth": 8, "tileheight": 8, "height": 2, "layers": [
              {"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "data": [1,1,0,1,0,0]},
              {"type": "tilelayer", "name": "walls", "width": 3, "height": 2, "data": [0,4,0,0,0,0]}]})"}) {
        SCOPED_TRACE(file);
        const Scene down = load(file, {"map.legend.4.floorHeight=0.5"});
        EXPECT_THAT(rows_of(*down.stage.map), ElementsAre("#..", "#.."));
        EXPECT_EQ(levels_at(down, {1.5, 0.5})[0], 0.5);
        EXPECT_EQ(levels_at(down, {1.5, 1.5})[0], 0);
        const Scene up = load(file, {"map.legend.4.floorHeight=0.5", "map.yAxis=up"});
        EXPECT_EQ(levels_at(up, {1.5, 0.5})[0], 0);
        EXPECT_EQ(levels_at(up, {1.5, 1.5})[0], 0.5);
    }
}

TEST_F(ReadAreas, WithYUpFilesAreFlippedAndTypedPointsAreNot) {
    const Scene scene =
        load(R"({"tilewidth": 8, "tileheight": 8, "height": 5, "layers": [
        {"type": "objectgroup", "objects": [{"x": 8, "y": 8, "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 8}]}]}]})",
             {"map.yAxis=up", R"(map.linedefs=[{"start": [7, 1], "end": [8, 1]}])"});
    std::vector<Segment> lines;
    for (const Linedef& wall : scene.stage.map->linedefs().all()) lines.push_back(wall.line);
    EXPECT_THAT(lines,
                testing::UnorderedElementsAre(Segment{{1, 4}, {2, 3}}, Segment{{7, 1}, {8, 1}}));
    write("b.json", R"({"map": {"grid": ["#..", ".2.", "..."], "yAxis": "up"},
                        "camera": {"x": 2.5, "y": 0.5}})");
    EXPECT_THAT(ok("rayreel info b.json"), HasSubstr("\n   2 #..\n   1 .2.\n   0 ..@"));
}

TEST_F(ReadAreas, TheSkyIsOverAllThatHasNoCeilingAndIsNoDoor) {
    SceneFile file("a.json", kHall);
    EXPECT_FALSE(file.load().stage.map->is_open_above());
    const Scene open = file.load(std::vector{scene_override("ceiling=sky")});
    EXPECT_TRUE(area_at(open, {1.5, 1.5}).is_sky);
    EXPECT_TRUE(area_at(open, {2.5, 1.5}).is_sky);
    EXPECT_FALSE(area_at(open, {3.5, 1.5}).is_sky);
    EXPECT_FALSE(area_at(open, {5.5, 1.5}).is_sky);
    EXPECT_TRUE(area_at(scene_of(kHall, {"map.legend.w.ceiling=sky"}), {3.5, 1.5}).is_sky);
}

TEST_F(ReadAreas, MovingLevelsReachTheShotAndSetTheLength) {
    const Scene scene = scene_of(
        kHall, {"fps=2", "map.legend.s.light=t",
                R"(map.areas[0].floorHeight=[{"t": 0, "value": 0}, {"t": 2, "value": 1}])"});
    EXPECT_EQ(scene.motion.frames, 5);
    EXPECT_THAT(levels_at(scene, {2.5, 1.5}, 3), ElementsAre(0.25, 1, 1.5));
    EXPECT_THAT(levels_at(scene, {3.9, 2.5}, 3), ElementsAre(0.75, 1, 1));
    EXPECT_TRUE(area_at(scene, {3.9, 2.5}).floor_moves);
    EXPECT_FALSE(area_at(scene, {3.9, 2.5}).ceiling_moves);
    EXPECT_EQ(fault_of(kHall, {"map.legend.s.light=t"}),
              "a.json: output.frames: missing; map.legend.s.light changes with time, so give "
              "output.frames or output.duration");
}

TEST_F(ReadAreas, AFaultSaysWhere) {
    EXPECT_EQ(fault_of(kHall, {"map.areas[0].points=[[0, 0], [1, 1]]"}),
              "a.json: map.areas[0].points: expected a list of 3 or more points, found a list of 2 "
              "items");
    EXPECT_EQ(fault_of(kHall, {"map.areas[0].points=[[0, 0], [2, 2], [2, 0], [0, 2]]"}),
              "a.json: map.areas[0]: the outline crosses itself at (1, 1), between the edges from "
              "points[0] and points[2]");
    EXPECT_EQ(fault_of(kHall, {"map.legend.s.ceilingHeight=0.2"}),
              "a.json: map.legend.s: its ceiling at 0.2 is under its floor at 0.25; raise "
              "ceilingHeight, or lower floorHeight");
    EXPECT_EQ(fault_of(kHall, {"map.legend.s.ceilingHeight=0.25"}), "");
    EXPECT_EQ(fault_of(kHall, {"map.legend.D.ceiling=sky"}),
              R"(a.json: map.legend: "D": a door is a ceiling that rises, so that cannot be the )"
              "sky; give it a surface, or leave it out");
    EXPECT_EQ(fault_of(kHall, {R"(map.legend.s={"texture": "a.png", "light": 1})"}),
              "a.json: map.legend.s.light: cannot stand with texture; keep one of them");
}

TEST_F(ReadAreas, TooManyAreRefused) {
    std::string legend;
    for (int i = 0; i < 100'000; ++i) legend += fmt::format(R"("{}": {{"light": 1}},)", i);
    legend.pop_back();
    EXPECT_EQ(fault_of(R"({"map": {"areas": [{"points": [[0, 0], [1, 0], [0, 1]]}], "legend": {)" +
                       legend + R"(}}, "camera": {"x": 0, "y": 0}})"),
              "a.json: map.areas[0]: more areas than the limit of 100000");
}

class ReadSurfaces : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        save_png("solid.png", 2, 2, [](int, int) { return Rgb::from_bits(0xff102030); });
        save_png("grate.png", 2, 2,
                 [](int x, int) { return Rgb::from_bits(x == 0 ? 0xff0000c8 : 0x0000ff00); });
    }
};

TEST_F(ReadSurfaces, OnlyALinedefWithTransparencyIsACutout) {
    const auto of_linedef = [](const Json& texture) {
        const Scene scene = scene_of(kRoom, {R"(map.linedefs=[{"start": [1, 1], "end": [2, 1.5]}])",
                                             set("map.linedefs[0].surface.texture", texture),
                                             set("map.legend.#.texture", texture)});
        const Map& map = *scene.stage.map;
        EXPECT_FALSE(map.surfaces()[map.grid().at({0, 0})].is_see_through());
        return map.surfaces()[map.linedefs().all()[0].surface];
    };
    EXPECT_FALSE(of_linedef("solid.png").is_see_through());
    EXPECT_EQ(of_linedef("grate.png").colour, Rgb(200, 0, 0));
    const Surface list = of_linedef(Json::array({"solid.png", "grate.png"}));
    ASSERT_EQ(list.pictures.size(), 2);
    for (const auto& picture : list.pictures) EXPECT_EQ(picture->use(), Texture::Use::kCutout);
}

TEST_F(ReadSurfaces, OffsetsListsAndSpritesMove) {
    const Scene scene = scene_of(
        kRoom,
        {"frames=9", "fps=2",
         R"(map.legend.#={"texture": "solid.png", "offset": ["t", 3], "size": [2, 4]})",
         R"(floor={"texture": "solid.png", "offset": [5, "-t"], "glow": true})",
         R"(sprites=[{"x": 1, "y": 1, "z": "t / 4", "texture": ["solid.png", "grate.png"], "fps": 1}])"});
    const Shot shot = shot_of(scene, 2);
    const Surface& wall = scene.stage.map->surfaces()[scene.stage.map->grid().at({0, 0})];
    EXPECT_EQ(wall.size, (Vec2{2, 4}));
    EXPECT_EQ(shot.world.offsets.at(wall.offset_slot), (Vec2{1, 3}));
    EXPECT_EQ(shot.world.offsets.at(scene.stage.floor.offset_slot), (Vec2{5, -1}));
    EXPECT_TRUE(scene.stage.floor.glows);
    EXPECT_EQ(shot.sprites[0].z, 0.25);
    const Surface& sprite = scene.stage.sprites[0];
    EXPECT_EQ(sprite.picture_at(shot.world.seconds), sprite.pictures[1].get());
}

TEST_F(ReadSurfaces, EveryFieldReachesTheDigests) {
    const std::vector<std::string> base{
        "frames=2", "map.legend.w.ceiling=sky", R"(sky={"texture": ["solid.png", "grate.png"]})",
        R"(map.legend.s.floor={"texture": ["solid.png", "grate.png"], "offset": [0, "t"]})",
        R"(sprites=[{"x": 3, "y": 1, "texture": ["solid.png", "grate.png"]}])"};
    const auto digests = [&](const std::string& change) {
        std::vector<std::string> sets = base;
        sets.push_back(change);
        const Scene scene = scene_of(kHall, sets);
        return std::pair(scene_digest(scene),
                         frame_digest(scene.stage.digest(), 1, shot_of(scene, 1)));
    };
    const auto plain = digests("description=a");
    EXPECT_EQ(digests("description=b"), plain);
    for (const char* change : {"map.legend.s.floorHeight=0.3",
                               "map.legend.s.floorHeight=t",
                               "map.legend.s.ceilingHeight=2",
                               "map.legend.s.light=2",
                               "map.legend.s.door=true",
                               "map.legend.s.wall=#111",
                               "map.legend.s.ceiling=#111",
                               "map.legend.s.floor.size=[1,2]",
                               "map.legend.s.floor.fps=3",
                               "map.legend.s.floor.glow=true",
                               "map.legend.s.floor.offset[0]=1",
                               "map.legend.s.floor.offset[1]=2*t",
                               "map.legend.s.floor.texture[1]=solid.png",
                               "map.areas[0].points[0]=[1,2]",
                               "sprites[0].z=1",
                               "sprites[0].glow=true",
                               "sprites[0].fps=3",
                               "sky=#111",
                               "sky.repeat=2",
                               "sky.horizon=0.5",
                               "sky.fps=3",
                               "z=0.7"}) {
        EXPECT_NE(digests(change).first, plain.first) << change;
        EXPECT_NE(digests(change).second, plain.second) << change;
    }
    for (const char* change : {"stepHeight=0.1", "headroom=0.1"})
        EXPECT_NE(digests(change).first, plain.first) << change;
}

using Presets = Sandbox;

TEST_F(Presets, TheyChangeOnlyDefaults) {
    SceneFile file("a.json", R"({"map": ["..."], "Camera": {"x": 1.5, "y": 0.5},
                                 "shading": {"GAIN": 100}, "output": {"width": 64, "height": 48}})");
    const auto with = [&](const char* set) { return file.load(std::vector{scene_override(set)}); };
    const Scene doom = with("preset=doom");
    EXPECT_EQ(doom.stage.map->wall_height(), 128);
    EXPECT_EQ(shot_of(doom).camera.z, 41);
    EXPECT_NEAR(shot_of(doom).camera.wall_scale, 160.0 / 200, 1e-12);
    const Scene natural = with("preset=Natural");
    EXPECT_EQ(natural.stage.map->wall_height(), 1);
    EXPECT_EQ(natural.stage.falloff, Falloff::kExponential);
    EXPECT_EQ(shot_of(natural).camera.fov, 80);
    EXPECT_EQ(shot_of(natural).shading.gain, 100);
    EXPECT_EQ(shot_of(file.load()).camera.fov, 60);
}

TEST_F(Presets, DoomKeepsItsVerticalViewOnAWiderPicture) {
    EXPECT_NEAR(shot_of(scene_of(kRoom, {"preset=doom", "width=160"})).camera.wall_scale, 0.8,
                1e-9);
    EXPECT_EQ(shot_of(scene_of(kRoom, {"preset=doom", "width=48"})).camera.fov, 90);
}

TEST_F(Presets, APathStillFillsAGivenLength) {
    const char* scene = R"({"preset": "doom", "camera": {"path": [[0, 0], [400, 0]]},
                            "map": {"areas": [{"points": [[0, 50], [90, 50], [0, 90]]}]}})";
    EXPECT_NEAR(scene_of(scene).motion.course->seconds(), 2, 1e-9);
    EXPECT_NEAR(scene_of(scene, {"frames=61"}).motion.course->seconds(), 1, 1e-9);
}

TEST_F(Presets, InfoPrintsAnEqualSceneThatNeedsNoPreset) {
    write("b.json", kHall);
    for (const std::string preset : {"original", "natural", "doom"}) {
        const std::string whole = ok("rayreel info b.json --json --set preset=" + preset);
        EXPECT_EQ(scene_digest(scene_of(whole, {"preset=original"})),
                  scene_digest(scene_of(kHall, {"preset=" + preset})))
            << preset;
    }
}

}  // namespace
}  // namespace rayreel
