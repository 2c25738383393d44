#include <fmt/core.h>

#include "support/video.hpp"

namespace rayreel {
namespace {

using Apng = VideoSandbox;

TEST_F(Apng, DecodesToTheExactFramesAndNeedsNoFfmpeg) {
    for (const std::string scene : {"a.json", "a.json --frames 3 --encoder stb",
                                    "$SOURCE/scenes/showcase.json --size 97x55 --frames 0-90x30"}) {
        ok(fmt::format("r=$(command -v rayreel); PATH=/nowhere $r render {} -o v.apng --force",
                       scene));
        const std::string hashes =
            " -fps_mode passthrough -pix_fmt rgb24 -f framemd5 - | awk '!/^#/ {print $NF}'";
        const std::string decoded =
            ok("ffmpeg -v error -err_detect crccheck+explode -i v.apng" + hashes);
        EXPECT_NE(decoded, "");
        EXPECT_EQ(decoded,
                  ok(fmt::format("rayreel render {} -o - | ffmpeg -v error -f image2pipe -i - {}",
                                 scene, hashes)));
    }
}

TEST_F(Apng, IsItsFirstFrameToAPlainDecoderLoopsAndIsNoLargerThanItsPngs) {
    ok("rayreel render a.json -o v.apng; rayreel render a.json");
    EXPECT_EQ(load_png("v.apng").pixels, load_png("out/a/frame_00000.png").pixels);
    EXPECT_THAT(read("v.apng"), HasSubstr(std::string("acTL\0\0\0\x0c\0\0\0\0", 12)));
    EXPECT_LE(read("v.apng").size(), std::stoul(ok("cat out/a/*.png | wc -c")));
}

TEST_F(Apng, KeepsTimeInDelaysOfWholeMilliseconds) {
    for (const double fps : {60.0, 29.97, 1000.0, 0.3, 0.001}) {
        ok(fmt::format("rayreel render a.json --set fps={} -o v.apng", fps));
        const std::string file = read("v.apng");
        double elapsed_ms = 0;
        int frames = 0;
        for (std::size_t at = 0; (at = file.find("fcTL", at + 1)) != std::string::npos;) {
            const std::uint32_t delay = read_big_endian(bytes_of(file).subspan(at + 24));
            const std::uint32_t whole_ms = (delay >> 16) * 1000 / (delay & 0xffff);
            elapsed_ms += whole_ms;
            EXPECT_NEAR(elapsed_ms, ++frames * 1000 / fps, 0.5) << fps;
        }
        EXPECT_EQ(frames, 12);
    }
}

TEST_F(Apng, RatesThatItOrBrowsersCannotKeepAreNamed) {
    EXPECT_EQ(refuses(2, "rayreel render a.json --set fps=1001 -o v.apng"),
              "v.apng: an APNG holds from 1/65535 to 1000 frames a second, found 1001; change fps "
              "or the step of --frames\n");
    refuses(2, "rayreel render a.json --set fps=0.00001 -o v.apng");
    EXPECT_THAT(ok("rayreel render a.json --set fps=91 -o v.apng"), HasSubstr("Browsers slow"));
    EXPECT_THAT(ok("rayreel render a.json --set fps=90 -o v.apng"),
                testing::Not(HasSubstr("Browsers")));
}

TEST_F(Apng, IsSealedAndTheSameAnywhere) {
    ok("mkdir b; cp a.json b; cp a.json c.json; rayreel render a.json -j1 -o v.apng; cd b; rayreel "
       "render a.json -j3 -o v.apng");
    EXPECT_EQ(read("v.apng"), read("b/v.apng"));
    refuses(3, "rayreel render c.json --set gain=100 -o v.apng");
    ok("rayreel render a.json --set gain=100 -o v.apng; printf X | dd of=v.apng bs=1 seek=200 "
       "conv=notrunc");
    refuses(3, "rayreel render a.json -o v.apng");
}

}  // namespace
}  // namespace rayreel
