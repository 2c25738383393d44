#include <fmt/format.h>

#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using SafeOutput = Sandbox;

TEST_F(SafeOutput, AShorterRenderLeavesNoStaleFrame) {
    ok("rayreel render a.json; echo mine >out/a/frame_9.png; truncate -s 200 "
       "out/a/frame_00009.png");
    EXPECT_THAT(ok("sed -i s/:12,/:2,/ a.json; rayreel render a.json"),
                HasSubstr("removed 10 files past the end"));
    EXPECT_EQ(ok("ls -A out/a"), "frame_00000.png\nframe_00001.png\nframe_9.png\n");
}

TEST_F(SafeOutput, ASelectionKeepsTheOtherFrames) {
    ok("rayreel render a.json; rayreel render a.json --frames 3");
    EXPECT_EQ(files_in("out/a").size(), 12);
}

TEST_F(SafeOutput, SomeoneElsesFileStopsTheRunAndForceReplacesOnlyThoseInTheWay) {
    write("out/a/frame_00003.png", "in the way");
    write("out/a/frame_00500.png", "past the end");
    EXPECT_THAT(refuses(3, "rayreel render a.json"),
                HasSubstr("out/a/frame_00003.png: this is not rayreel's"));
    ok("rayreel render a.json --force --frames 4-");
    EXPECT_EQ(read("out/a/frame_00003.png"), "in the way");
    ok("rayreel render a.json --force; pngcheck out/a/frame_00003.png");
    EXPECT_EQ(read("out/a/frame_00500.png"), "past the end");
    refuses(3, "rayreel render a.json");
}

TEST_F(SafeOutput, OtherScenesRetouchedFramesLinksAndPipesAreForeign) {
    ok("cp a.json b.json; for d in 1 2 3 4; do rayreel render a.json -o $d; done\n"
       "echo note >>2/frame_00001.png; ln -sf ../a.json 3/frame_00001.png; mkfifo "
       "4/frame_00099.png");
    EXPECT_THAT(refuses(3, "rayreel render b.json -o 1 --set fov=9"),
                HasSubstr(R"(another scene, "a.json")"));
    EXPECT_THAT(refuses(3, "rayreel render a.json -o 2"), HasSubstr("changed since"));
    EXPECT_THAT(refuses(3, "rayreel render a.json -o 3"), HasSubstr("a link"));
    refuses(3, "rayreel render a.json -o 4");
    ok("rayreel render a.json -o 3 --force; cmp a.json b.json; test ! -L 3/frame_00001.png");
}

TEST_F(SafeOutput, AnObstacleForOneSceneStopsAll) {
    ok("cp a.json b.json; mkdir -p out/b/frame_00002.png");
    EXPECT_THAT(refuses(3, "rayreel render a.json b.json --force"),
                HasSubstr("a folder is in the way"));
}

TEST_F(SafeOutput, InputsAndOtherScenesOutputsAreNeverWrittenOver) {
    ok("cp a.json scene.png; cp a.json a1.json; mkdir b; cp a.json b/; ln -s . here");
    EXPECT_THAT(refuses(2, "rayreel render scene.png --frames 0 -o here/scene.png --force"),
                HasSubstr("an input"));
    EXPECT_THAT(refuses(2, "rayreel render a.json b/a.json"), HasSubstr("would share these files"));
    refuses(2, "rayreel render a.json a1.json -o same/");
    refuses(2, "rayreel render a.json a1.json -o '{scene}%d.png'");
}

TEST_F(SafeOutput, ResumeRendersOnlyWhatIsMissingCutShortOrOutOfDate) {
    ok(R"(rayreel render a.json -o whole; cp -r whole gaps; rayreel render a.json -o gaps --frames 5 --set maxDist=2
          rm gaps/frame_00001.png; : >gaps/frame_00002.png; truncate -s -1 gaps/frame_00003.png)");
    const Json summary = json("rayreel render a.json -o gaps --resume --json");
    EXPECT_EQ(summary["frames"], 4);
    EXPECT_EQ(summary["skipped"], 8);
    EXPECT_TRUE(files_in("gaps") == files_in("whole"));
}

TEST_F(SafeOutput, ResumeSeesEveryChangeToThePixelsAndNoOther) {
    const auto skipped = [&](const std::string& change) {
        return json("rayreel render a.json -q; rayreel render a.json --resume --json --set " +
                    change)["skipped"];
    };
    for (const char* change : {"width=95",
                               "height=53",
                               "columnWidth=3",
                               "fov=61",
                               "gain=200",
                               "tint=#eee",
                               "fog=#111",
                               "floor=41",
                               "ceiling=151",
                               "map.grid.8=##########",
                               "map.legend.#=#ccc",
                               "map.outside=open",
                               "fogPlanes=true",
                               "samples=2",
                               "view=split",
                               "ceiling=sky",
                               "falloff=exponential",
                               "blendEdges=false",
                               "keepProportions=true",
                               "stretch=2",
                               "map.yAxis=up",
                               "preset=natural",
                               "map.legend...light=0.5"}) {
        EXPECT_EQ(skipped(change), 0) << change;
    }
    for (const char* change : {"description=new", "frames=13"})
        EXPECT_EQ(skipped(change), 12) << change;
}

TEST_F(SafeOutput, ResumeSeesEveryChangeToSpritesLinedefsAndTextures) {
    write("b.json", R"({
        "map": {"grid": ["#####", "#...#", "#...#", "#...#", "#####"],
                "linedefs": [{"start": [3.5, 2.6], "end": [3.5, 3.5]}]},
        "camera": {"x": 1.5, "y": 2.5},
        "sprites": [{"x": 3, "y": 2.2, "texture": "barrel.png"}],
        "output": {"width": 48, "height": 32, "frames": 2}})");
    ok("cp $SOURCE/scenes/textures/{barrel,wisp}.png .");
    const auto skipped = [&](const std::string& second_run) {
        return json("rayreel render b.json -q; " + second_run + " --resume --json")["skipped"];
    };
    EXPECT_EQ(skipped("rayreel render b.json"), 2);
    for (const char* change :
         {"sprites=[]", "sprites.0.x=2.9", "sprites.0.y=2.3", "sprites.0.size=0.5",
          "sprites.0.texture=wisp.png", "map.linedefs=[]", "map.linedefs.0.start=[3.4,2.6]",
          "map.linedefs.0.end=[3.4,3.5]", "map.linedefs.0.surface=#f00", "map.wallHeight=2"}) {
        EXPECT_EQ(skipped(fmt::format("rayreel render b.json --set '{}'", change)), 0) << change;
    }
    EXPECT_EQ(skipped("cp wisp.png barrel.png; rayreel render b.json"), 0);
}

TEST_F(SafeOutput, DeadRunsTemporaryFilesGoAndLiveOnesStay) {
    ok(R"(mkdir -p out/a; cd out/a
          touch .rayreel-000000000000000a{.lock,-1.tmp} .rayreel-000000000000000b{.lock,-1.tmp}
          touch .rayreel-000000000000000c-1.tmp .rayreel-notes.tmp
          flock .rayreel-000000000000000b.lock rayreel render ../../a.json -o .)");
    EXPECT_EQ(
        ok("cd out/a; LC_ALL=C; echo .r*"),
        ".rayreel-000000000000000b-1.tmp .rayreel-000000000000000b.lock .rayreel-notes.tmp\n");
}

}  // namespace
}  // namespace rayreel
