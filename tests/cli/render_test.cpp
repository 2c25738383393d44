#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using Render = Sandbox;

TEST_F(Render, TheCorridorGives628FramesThatPngcheckAccepts) {
    const Json summary = json("rayreel render $SOURCE/scenes/corridor.json --json");
    const auto files = files_in("out/corridor");
    ASSERT_EQ(files.size(), 628);
    EXPECT_EQ(files.rbegin()->first, "frame_00627.png");
    std::size_t bytes = 0;
    for (const auto& [name, content] : files) bytes += content.size();
    EXPECT_EQ(summary["frames"], 628);
    EXPECT_EQ(summary["bytes"], bytes);
    ok("rayreel render a.json --set tint=#f80 -o rgb; rayreel render a.json --encoder stb -o stb\n"
       "pngcheck -q out/corridor/*0.png rgb/* stb/*");
}

TEST_F(Render, ThreadsSelectionsAndShardsGiveTheSameFiles) {
    ok(R"(rayreel render a.json -j 1 -o one
          rayreel render a.json -j 7 -o seven
          for frames in 9- 0-8x2 7,1,3,5; do rayreel render a.json --frames $frames -o parts; done
          for k in 3 1 5 2 4; do rayreel render a.json --shard $k/5 -o shards; done
          rayreel render a.json -j 3 -o - >stream
          rayreel render a.json --frames 7 -o still.png)");
    const auto expected = files_in("one");
    ASSERT_EQ(expected.size(), 12);
    for (const char* folder : {"seven", "parts", "shards"})
        EXPECT_TRUE(files_in(folder) == expected) << folder;
    EXPECT_EQ(read("stream"), ok("cat one/*"));
    EXPECT_EQ(read("still.png"), expected.at("frame_00007.png"));
}

TEST_F(Render, BothEncodersGiveTheSamePixels) {
    ok("for e in auto stb; do rayreel render a.json --frames 3 --set fog=#248 --encoder $e -o "
       "$e.png; done");
    EXPECT_NE(read("auto.png"), read("stb.png"));
    EXPECT_EQ(load_png("auto.png").pixels, load_png("stb.png").pixels);
}

TEST_F(Render, TakesPatternsSeveralScenesAndStandardInput) {
    ok("cp a.json b.json; rayreel render --set frames=2 a.json b.json - -o "
       "'shots/{scene}_%02d.png' <a.json");
    EXPECT_EQ(ok("echo shots/*"),
              "shots/a_00.png shots/a_01.png shots/b_00.png shots/b_01.png shots/stdin_00.png "
              "shots/stdin_01.png\n");
}

TEST_F(Render, QuietSaysNothingAndProgressNeedsATerminal) {
    const Outcome quiet = run("rayreel render a.json -q");
    EXPECT_EQ(quiet.out + quiet.err, "");
    const std::string slow =
        "rayreel render a.json --set frames=200 -o - | (sleep 0.3; cat >/dev/null)";
    EXPECT_THAT(run(slow).err, testing::Not(HasSubstr("frames/s")));
    EXPECT_THAT(ok("script -qec '" + slow + "' /dev/null"), HasSubstr("frames/s"));
}

TEST_F(Render, TheSummaryCountsFramesWhateverTheirPasses) {
    const std::string render = "rayreel render a.json -o set --frames 0-9 --passes ";
    EXPECT_THAT(ok(render + "depth,poses"), HasSubstr("a: wrote 10 frames ("));
    EXPECT_THAT(ok(render + "colour,depth,labels"), HasSubstr("a: wrote 10 frames ("));
    ok("rm set/depth_00003.png set/label_00003.png set/frame_00004.png");
    EXPECT_THAT(ok(render + "colour,depth,labels --resume"),
                testing::ContainsRegex("a: wrote 2 frames .*; skipped 8 up to date"));
}

TEST_F(Render, BadUsageWritesNothing) {
    EXPECT_THAT(fails(2, "rayreel rendr a.json"), HasSubstr(R"(did you mean "render"?)"));
    EXPECT_THAT(fails(2, "rayreel render a.json --frame 3"),
                HasSubstr(R"(did you mean "--frames"?)"));
    EXPECT_THAT(fails(2, "rayreel render a.json gone.json"),
                HasSubstr("gone.json: cannot be read"));
    for (const char* options :
         {"--shard 0/2", "--shard 3/2", "--size 12", "--size 0x5", "-j 0", "--frames 12",
          "-o still.png", "-o - --json", "--set maxDist", "--set 'maxDist=11-frame'"}) {
        fails(2, std::string("rayreel render a.json ") + options);
    }
    EXPECT_EQ(ok("ls -A"), "a.json\n");
}

using Info = Sandbox;

TEST_F(Info, DrawsTheGridWithItsCoordinates) {
    EXPECT_THAT(ok("rayreel info a.json"),
                HasSubstr("     0123456789\n   0 ##########\n   1 #@.......#\n"));
    EXPECT_THAT(fails(2, "rayreel info a.json --set x=1.5+frame"),
                HasSubstr("frame 8 is at (9.50, 1.60)"));
}

TEST_F(Info, ItsJsonIsTheSameSceneWithDefaultsFilledIn) {
    EXPECT_EQ(json("rayreel info a.json --json")["shading"]["gain"], 210);
    ok("mkdir full; rayreel info a.json --json >full/a.json; rayreel render a.json");
    EXPECT_EQ(json("rayreel render full/a.json --resume --json")["skipped"], 12);
}

}  // namespace
}  // namespace rayreel
