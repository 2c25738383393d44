#include "support/video.hpp"

#include <fmt/core.h>

namespace rayreel {
namespace {

class Video : public VideoSandbox {
protected:
    /// Renders over an earlier video with `script` standing in for ffmpeg.
    std::string render_with_ffmpeg(const std::string& script) const {
        write("bin/ffmpeg", "#!/bin/sh\n" + script);
        ok("chmod +x bin/ffmpeg; rayreel render a.json -o v.mp4");
        return refuses(
            3, "PATH=$PWD/bin:$PATH timeout 60 rayreel render a.json --size 1280x720 -o v.mp4");
    }
};

TEST_F(Video, EveryTypeHasTheRightLengthRateAndSizeAndReplacesItself) {
    for (const std::string name : {"v.mp4", "v.MOV", "v.mkv", "v.webm", "v.gif"}) {
        ok(fmt::format("rayreel render a.json -o {0}; rayreel render a.json --set fps=25 -o {0}",
                       name));
        EXPECT_EQ(probe(name), "96,54,25/1,12") << name;
        EXPECT_EQ(ok("ffmpeg -v warning -i " + name + " -f null - 2>&1"), "") << name;
    }
}

TEST_F(Video, ColoursSurvive) {
    for (const std::string name : {"v.mp4", "v.gif"}) {
        ok(fmt::format("rayreel render a.json --size 97x55 --set wallScale=0.1 {} -o {}", kColours,
                       name));
        expect_near(first_frame(name).at(40, 4), {0xd0, 0x28, 0x18}, 3);
        expect_near(first_frame(name).at(40, 46), {0x18, 0xb8, 0x40}, 3);
    }
    ok("rayreel render a.json --set wallScale=0.1 -o v.mp4");
    expect_near(first_frame("v.mp4").at(40, 4), Rgb::gray(150), 1);
}

TEST_F(Video, EvenlySpacedFramesPlayInRealTime) {
    ok("rayreel render a.json --frames 1-11x2 -o 'take: 100%d.mp4'; rayreel render a.json --set "
       "frames=60 -o v.gif");
    EXPECT_EQ(probe("'./take: 100%d.mp4'"), "96,54,30/1,6");
    EXPECT_EQ(probe("v.gif"), "96,54,50/1,50");
    EXPECT_THAT(read("v.gif"), HasSubstr("NETSCAPE2.0"));
    EXPECT_THAT(refuses(2, "rayreel render a.json --frames 0,1,4 -o w.mp4"),
                HasSubstr("evenly spaced"));
    refuses(2, "rayreel render a.json --shard 1/2 -o w.mp4");
}

TEST_F(Video, HigherQualityTakesMoreBytes) {
    for (const std::string name : {"v.mp4", "v.webm", "v.gif"}) {
        const auto bytes_at = [&](std::string_view quality) {
            return json(
                       fmt::format("rayreel render $SOURCE/scenes/showcase.json --size 160x90 "
                                   "--frames 0-19 --json -o {} {}",
                                   name, quality))["bytes"]
                .get<int>();
        };
        const int normal = bytes_at("");
        EXPECT_LT(bytes_at("--quality low") * (name == "v.gif" ? 3 : 1), normal) << name;
        EXPECT_GT(bytes_at("--quality HIGH"), normal) << name;
    }
}

TEST_F(Video, AtAnotherQualityItIsNotUpToDate) {
    ok("cp a.json b.json; rayreel render a.json -o v.mp4");
    EXPECT_EQ(json("rayreel render b.json -o v.mp4 --quality normal --json")["skipped"], 12);
    refuses(3, "rayreel render b.json -o v.mp4 --quality low");
}

TEST_F(Video, QualityIsRefusedWhereItCanChangeNothing) {
    EXPECT_EQ(refuses(2, "rayreel render a.json --quality low"),
              "--quality: out/a is lossless; leave the option out, or give -o a .mp4, .mov, .mkv, "
              ".webm or .gif file\n");
    for (const std::string output : {"-", "v.apng", "f_%d.png"})
        refuses(2, "rayreel render a.json --quality high -o " + output);
    EXPECT_THAT(refuses(2, "rayreel render a.json --quality best -o v.mp4"),
                HasSubstr("low,normal,high"));
}

TEST_F(Video, SomeoneElsesVideoNeedsForceEvenIfMadeFromOurs) {
    ok("rayreel render a.json -o v.mp4; ffmpeg -i v.mp4 -c copy -frames:v 3 cut.mp4");
    refuses(3, "rayreel render a.json -o cut.mp4");
    ok("rayreel render a.json -o cut.mp4 --force");
}

TEST_F(Video, AMissingFfmpegIsNamed) {
    EXPECT_EQ(refuses(3, "r=$(command -v rayreel); PATH=/nowhere $r render a.json -o v.mp4"),
              "v.mp4: ffmpeg is not on the PATH; install it\n");
}

TEST_F(Video, AnFfmpegThatDiesIsQuotedAndHarmsNothing) {
    EXPECT_EQ(render_with_ffmpeg("echo no encoder >&2; exit 7"),
              "v.mp4: ffmpeg stopped with status 7 before it was done:\nno encoder\n");
    EXPECT_THAT(render_with_ffmpeg("head -c 999999 >/dev/null; kill -9 $$"),
                HasSubstr("killed by signal 9"));
    EXPECT_THAT(render_with_ffmpeg("seq 200000 >&2; cat >/dev/null; exit 1"), HasSubstr("200000"));
    EXPECT_THAT(render_with_ffmpeg("exit 0"), HasSubstr("before it was done"));
    EXPECT_THAT(render_with_ffmpeg("cat >/dev/null"), HasSubstr("wrote nothing"));
}

TEST_F(Video, HasACodecThatBrowsersPlayAndEveryColourTag) {
    for (const std::string name : {"v.mp4", "v.mov", "v.mkv", "v.webm"}) {
        ok("rayreel render a.json -o " + name);
        EXPECT_EQ(coding(name),
                  std::string(name == "v.webm" ? "vp9" : "h264") + ",yuv420p,tv,bt709,bt709,bt709");
    }
}

TEST_F(Video, AMissingEncoderIsNamed) {
    EXPECT_THAT(render_with_ffmpeg(R"(case "$*" in *"-c:v libx264"*)
                                          echo "Unknown encoder 'libx264'" >&2; exit 8;; esac)"),
                HasSubstr("lacks the encoder libx264; install a build that has it, or try .webm"));
}

TEST_F(Video, AFailureIsSeenThoughTheParentIgnoresSigchld) {
    write("bin/ffmpeg", "#!/bin/bash\ncat >\"${@: -1}\"; exit 5");
    ok("chmod +x bin/ffmpeg");
    EXPECT_THAT(
        refuses(3, "PATH=$PWD/bin:$PATH env --ignore-signal=CHLD rayreel render a.json -o v.mp4"),
        HasSubstr("stopped with status 5"));
}

TEST_F(Video, AGifKeepsAColourThatOneFrameShows) {
    write("b.json", R"({"map": {"grid": ["#b#", "..."], "legend": {"b": "#00f"}},
        "camera": {"x": "frame == 101 ? 1.5 : 0.5", "y": 1.2, "angle": -90},
        "output": {"width": 16, "height": 16, "fps": 25, "frames": 250}})");
    ok("rayreel render b.json -o b.gif; rayreel render b.json --frames 101 -o b.png;"
       "ffmpeg -v error -i b.gif -vf 'select=eq(n\\,101)' -frames:v 1 -pix_fmt rgb24 c.png");
    EXPECT_GT(load_png("b.png").at(8, 8)[2], 100);
    expect_near(load_png("c.png").at(8, 8), load_png("b.png").at(8, 8), 2);
}

}  // namespace
}  // namespace rayreel
