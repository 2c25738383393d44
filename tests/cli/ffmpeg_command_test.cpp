#include <fmt/core.h>

#include "support/video.hpp"

namespace rayreel {
namespace {

class PrintedCommand : public VideoSandbox {
protected:
    void render_and_paste(const std::string& options) const {
        ok(fmt::format("eval \"$(rayreel render a.json --set wallScale=0.1 {} | tail -n 1)\"",
                       options));
    }
};

TEST_F(PrintedCommand, MakesAVideoWithTheRightLengthRateAndColours) {
    render_and_paste(fmt::format("--set fps=24 {}", kColours));
    EXPECT_EQ(probe("out/a/a.mp4"), "96,54,24/1,12");
    EXPECT_EQ(coding("out/a/a.mp4"), "h264,yuv420p,tv,bt709,bt709,bt709");
    EXPECT_THAT(ok("rayreel render a.json"), HasSubstr("-c:v libx264"));
    const Image frame = first_frame("out/a/a.mp4");
    expect_near(frame.at(40, 4), {0xd0, 0x28, 0x18}, 3);
    expect_near(frame.at(40, 50), {0x18, 0xb8, 0x40}, 3);
}

TEST_F(PrintedCommand, KeepsGrayLevelsAtAnOddSizeAndRate) {
    render_and_paste("--size 97x55 --set fps=29.97");
    EXPECT_EQ(probe("out/a/a.mp4"), "98,56,2997/100,12");
    const Image frame = first_frame("out/a/a.mp4");
    expect_near(frame.at(40, 4), Rgb::gray(150), 2);
    expect_near(frame.at(40, 44), Rgb::gray(40), 2);
}

TEST_F(PrintedCommand, KeepsARateThatIsAFraction) {
    EXPECT_THAT(ok("rayreel render a.json --set fps=30000/1001"),
                HasSubstr("-framerate 30000/1001 "));
    ok("rayreel render a.json --set fps=30000/1001 --frames 0-11x7 -o v.mp4");
    EXPECT_EQ(probe("v.mp4"), "96,54,30000/7007,2");
}

TEST_F(PrintedCommand, SurvivesAnyFolderName) {
    for (const std::string folder : {"'100% done'", "'5%d'", "take:2", "fog=%23405060", "./-x",
                                     R"x("it's \$(a)")x", "'50%*[1]'"}) {
        render_and_paste("-o " + folder);
        EXPECT_EQ(probe("./" + folder + "/a.mp4"), "96,54,60/1,12") << folder;
    }
}

TEST_F(PrintedCommand, TakesOnlyTheSelectedFrames) {
    ok("rayreel render a.json --set frames=300 --set 'ceiling=0'");
    render_and_paste("--set frames=300 --frames 100-199");
    EXPECT_EQ(probe("out/a/a.mp4"), "96,54,60/1,100");
    expect_near(first_frame("out/a/a.mp4").at(40, 4), Rgb::gray(150), 2);
}

TEST_F(PrintedCommand, IsLeftOutForOneFrameAndIsOneHintForSeveralScenes) {
    EXPECT_EQ(ok("rayreel render a.json --frames 3 | wc -l"), "1\n");
    ok("cp a.json b.json; cp a.json c.json");
    EXPECT_EQ(ok("rayreel render ?.json --frames 3 | wc -l"), "3\n");
    EXPECT_EQ(ok("rayreel render ?.json | cut -d ' ' -f 1-2"),
              "a: wrote\nb: wrote\nc: wrote\nFor videos,\n");
}

TEST_F(PrintedCommand, GivesWayToWhatIsLacking) {
    EXPECT_THAT(ok("rayreel render a.json --frames 0-9x3"), HasSubstr("not consecutive"));
    EXPECT_THAT(ok("rayreel render a.json --shard 2/3"),
                HasSubstr("lacks 4 frames, missing or outdated (2,5,8,11)"));
    EXPECT_EQ(json("rayreel render a.json --shard 3/3 --json")["ffmpeg"][0], "ffmpeg");
    EXPECT_EQ(json("rayreel render a.json --shard 3/3 --json --set maxDist=2")["ffmpeg"], nullptr);
    EXPECT_THAT(ok("rayreel render a.json --frames 0-4"),
                HasSubstr("Still outdated in out/a/frame_%05d.png: 3 frames (5,8,11)."));
}

}  // namespace
}  // namespace rayreel
