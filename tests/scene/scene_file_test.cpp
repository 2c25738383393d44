#include "scene/scene_file.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

using testing::HasSubstr;

TEST(SceneFile, FormsThatPeopleTypeReadAsTheCleanFile) {
    const Scene typed = scene_of(
        "\xEF\xBB\xBF{ // a comment\r\n"
        R"("MAP": {"Grid": [[1,1,1,1,1], "1 0 1", "#...#", [7, 0.0, "0", 0, 2], "#####"], "outside": "WALL"},)"
        R"(/* another */ "camera": {"X": "2.5", "y": 2.5, "eye-height": 0.5, "no_clip": "False"},)"
        R"("output": {"width": 64.0, "Height": " 48", "COLUMN_WIDTH": 2, "frames": null}})"
        "\r\n");
    const Scene clean = scene_of(kRoom);
    EXPECT_EQ(frame_digest(typed.stage.digest(), 0, shot_of(typed)),
              frame_digest(clean.stage.digest(), 0, shot_of(clean)));
}

TEST(SceneFile, ListsEveryFaultInOneGo) {
    EXPECT_EQ(fault_of(R"({"map": ["#?#"], "fov": 50, "camera": {"x": "9,5", "y": 1, "fov": 180},
                           "shading": {"maxDst": 3, "tint": "red"}, "output": {"width": 1.5}})"),
              R"(a.json: fov: unknown field; did you mean "camera.fov"?
a.json: camera.x: in "9,5": a decimal comma; write decimals with a point
a.json: camera.fov: expected a number above 0 and below 180, found 180
a.json: shading.maxDst: unknown field; did you mean "maxDist"?
a.json: shading.tint: expected a colour like "#f80" or "#ff8800", found "red"
a.json: output.width: expected a whole number from 1 to 16384, found 1.5
a.json: map.grid: column 1, row 0: "?" is neither wall ("#", 1) nor floor (".", 0); give it a surface in map.legend, or null for floor)");
}

TEST(SceneFile, SyntaxFaultsGiveTheirLineAndColumn) {
    EXPECT_EQ(fault_of("{\n  \"map\": [\"#\"],\n}"), R"(a.json:3:1: a comma stands before "}")");
    EXPECT_EQ(fault_of("{'map': 1}"), R"(a.json:1:2: JSON needs straight double quotes ("))");
    EXPECT_EQ(fault_of(" \n"), "a.json:1:1: the file is empty");
    EXPECT_EQ(fault_of("[1 2]"), "a.json:1:4: a comma is missing before this value");
    EXPECT_THAT(fault_of(R"({"a": 1 "b": 2})"), HasSubstr("a comma is missing"));
    EXPECT_THAT(fault_of(R"({"x": 9,5})"), HasSubstr("write decimals with a point"));
    EXPECT_THAT(fault_of(std::string("\xff\xfe{\0}\0", 6)), HasSubstr("save the file as UTF-8"));
    EXPECT_THAT(fault_of("{\"map\": [\n"), HasSubstr("a.json:2:1: unexpected end of input"));
    EXPECT_EQ(fault_of(std::string(65, '[')), "a.json: nested deeper than the limit of 64");
}

TEST(SceneFile, ARepeatedKeyIsAFaultInAnySpelling) {
    EXPECT_EQ(fault_of(R"({"camera": {"x": 1, "x": 2}})"),
              "a.json: camera.x: this key is repeated; keep one of them");
    EXPECT_THAT(fault_of(R"({"shading": {"maxDist": 1, "max_dist": 2}})"),
                HasSubstr("a.json: shading.max_dist: repeats maxDist; keep one of them"));
    EXPECT_THAT(fault_of(R"({"map": ["."], "Map": ["#"]})"), HasSubstr("repeats map"));
}

TEST(SceneFile, TheLegendTakesAnyCharacterOrInteger) {
    const Scene scene = scene_of(kRoom, {R"(map={"grid": ["█·#", [-1, 5000, 0]],
        "legend": {"█": "#f00", "·": null, "#": null, "-1": null, "0": "#00f"}})",
                                         "x=1.5", "y=0.5"});
    const Map& map = *scene.stage.map;
    EXPECT_EQ(map.grid().width, 3);
    EXPECT_EQ(map.surfaces()[map.grid().at({0, 0})].colour, Rgb(255, 0, 0));
    EXPECT_FALSE(map.grid().is_wall({2, 0}));
    EXPECT_FALSE(map.grid().is_wall({0, 1}));
    EXPECT_EQ(map.grid().at({1, 1}), kPlainWall);
    EXPECT_EQ(map.surfaces()[map.grid().at({2, 1})].colour, Rgb(0, 0, 255));
}

TEST(SceneFile, AnOverrideReachesIntoAList) {
    const std::string sprites =
        set("sprites",
            {{{"x", 1}, {"y", 1}, {"texture", RAYREEL_SOURCE_DIR "/scenes/textures/barrel.png"}}});
    for (const char* change : {"sprites[0].x=2", "sprites.0.x=2"}) {
        EXPECT_EQ(shot_of(scene_of(kRoom, {sprites, change})).sprites[0].position.x, 2);
    }
    EXPECT_EQ(shot_of(scene_of(kRoom, {"lookAt=[2.5, 9]", "lookAt[1]=0"})).camera.angle, -90);
}

TEST(SceneFile, ANearMissGetsAHint) {
    EXPECT_THAT(fault_of(kRoom, {"wallHeight=2"}), HasSubstr(R"(did you mean "map.wallHeight"?)"));
    EXPECT_THAT(fault_of(kRoom, {"floor=stone.png"}), HasSubstr(R"({"texture": NAME})"));
}

TEST(SceneFile, TheLengthFollowsFromWhatIsGiven) {
    const auto length = [](const std::vector<std::string>& sets) {
        return scene_of(kRoom, sets).motion.frames;
    };
    EXPECT_EQ(length({"fov=2*30"}), 1);
    EXPECT_EQ(length({"duration=2.5", "fps=29.97"}), 75);
    EXPECT_EQ(length({"duration=2", "frames=7"}), 7);
    EXPECT_EQ(
        length({"fps=50", R"(fov=[{"t": 1.1, "value": 9}])", R"(gain=[{"t": 1, "value": 9}])"}),
        56);
    EXPECT_EQ(fault_of(kRoom, {"angle=t"}),
              "a.json: output.frames: missing; camera.angle changes with time, so give "
              "output.frames or output.duration");
    EXPECT_EQ(fault_of(kRoom, {R"(output={"frames": 1, "duration": 1})"}),
              "a.json: output.duration: cannot stand with frames; keep one of them");
}

TEST(SceneFile, EveryAnimatedFieldReachesTheShot) {
    const Shot shot = shot_of(
        scene_of(kRoom,
                 {"frames=4", "fps=2", "x=1+t", "y=1+progress", "angle=frame", "fov=10*frame+1",
                  "eyeHeight=t/4", "horizon=t/8", "wallScale=1+t/2", "maxDist=3+t",
                  "sideShade=t/10", "ambient=5*t", "gain=6*t", "minLevel=7*t",
                  R"(maxLevel=[{"t": 0, "value": 100}, {"t": 2, "value": 200, "ease": "IN"}])"}),
        2);
    const auto& [position, angle, fov, eye_height, horizon, wall_scale, z] = shot.camera;
    const auto& [max_dist, side_shade, ambient, gain, min_level, max_level] = shot.shading;
    EXPECT_EQ(std::vector({position.x, position.y, angle, fov, eye_height, horizon, wall_scale}),
              std::vector<double>({2, 1.5, 2, 21, 0.25, 0.125, 1.5}));
    EXPECT_EQ(std::vector({max_dist, side_shade, ambient, gain, min_level, max_level}),
              std::vector<double>({4, 0.1, 5, 6, 7, 125}));
}

TEST(SceneFile, ANumberTooSmallToDivideByIsRefused) {
    for (const std::string field : {"fps", "fov", "wallScale", "maxDist", "map.wallHeight"}) {
        EXPECT_THAT(fault_of(kRoom, {field + "=5e-324"}),
                    HasSubstr(field + ": expected a number of at least 1e-12, found 5e-324"));
        EXPECT_EQ(fault_of(kRoom, {field + "=1e-12"}), "");
    }
    EXPECT_EQ(fault_of(kRoom, {"fov=1/1e20"}),
              "a.json: camera.fov: frame 0 gives 1e-20; expected a number of at least 1e-12");
}

TEST(SceneFile, FaultsOverTimeNameTheFirstFrame) {
    EXPECT_EQ(fault_of(kRoom, {"frames=9", "maxDist=5-frame", "gain=sqrt(6-frame)"}),
              "a.json: shading.maxDist: frame 5 gives 0; expected a number above 0\n"
              "a.json: shading.gain: frame 7 gives NaN; expected a finite number from 0 to 10000");
    EXPECT_EQ(fault_of(kRoom, {"frames=9", "x=3+frame/2"}),
              "a.json: camera: frame 3 is at (4.50, 2.50), inside the wall at column 4, row 2; "
              "move it, or set camera.noclip; rayreel preview shows where");
    EXPECT_EQ(fault_of(kRoom, {"frames=9", "x=3+frame/2", "noclip=true"}), "");
    EXPECT_THAT(fault_of(kRoom, {"minLevel=250"}), HasSubstr("above shading.maxLevel (238)"));
    EXPECT_THAT(fault_of(kRoom, {R"(fov=[{"t": 1, "value": 9}, {"t": 1, "value": 8}])"}),
                HasSubstr("key 1 is at t = 1"));
}

TEST(Override, ReachesAnyFieldHoweverTheSceneSpellsIt) {
    const char* scene = R"({"map": ["..."], "Camera": {"X": [{"t": 0, "value": 1}], "y": 0.5}})";
    EXPECT_EQ(shot_of(scene_of(scene, {"x=2"})).camera.position.x, 2);
    EXPECT_EQ(shot_of(scene_of(scene, {"camera.x[0].value=2.5"})).camera.position.x, 2.5);
    EXPECT_EQ(shot_of(scene_of(scene, {"max-dist=4"})).shading.max_dist, 4);
    EXPECT_EQ(scene_of(scene, {"map.outside=open"}).stage.map->grid().outside, kNoWall);
    EXPECT_TRUE(
        scene_of(scene, {"map.legend..=#fff", "noclip=true"}).stage.map->grid().is_wall({0, 0}));
    EXPECT_EQ(fault_of(scene, {"maxDst=4"}), R"("maxDst": unknown field; did you mean "maxDist"?)");
    EXPECT_EQ(fault_of(scene, {"x.3.value=4"}),
              "a.json: camera.x.3.value: the scene has no item 3 there");
    EXPECT_THAT(fault_of(scene, {"width=1,280"}), HasSubstr("write numbers without a comma"));
}

}  // namespace
}  // namespace rayreel
