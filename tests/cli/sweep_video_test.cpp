#include "support/video.hpp"

namespace rayreel {
namespace {

class SweepFilm : public VideoSandbox {
protected:
    static int pixels_of(const Image& image, Rgb colour) {
        int count = 0;
        for (int y = 0; y < image.format.height; ++y) {
            for (int x = 0; x < image.format.width; ++x) count += image.at(x, y) == colour ? 1 : 0;
        }
        return count;
    }
};

TEST_F(SweepFilm, PlaysTheSelectedFramesAndFitsAScreen) {
    for (const std::string varied : {"maxDist=3,6,9", "maxDist=3,6 --vary fov=50:90:10"}) {
        ok("rayreel sweep a.json --size 2001x1001 --frames 0-6x3 -o v.mp4 --quality low --vary " +
           varied);
        EXPECT_THAT(probe("v.mp4"), testing::EndsWith(",20/1,3"));
        const ImageFormat format = first_frame("v.mp4").format;
        EXPECT_GT(format.width, 1400);
        EXPECT_LE(format.width, 1920);
        EXPECT_LE(format.height, 1080);
    }
}

TEST_F(SweepFilm, AShorterVariantLeavesItsTileEmpty) {
    ok("rayreel sweep a.json --zip --vary frames=2,3 --vary ceiling=#f00,#0f0 --set wallScale=0.01 "
       "-o v.apng; ffmpeg -v error -i v.apng -start_number 0 -pix_fmt rgb24 f%d.png");
    EXPECT_GT(pixels_of(load_png("f1.png"), {255, 0, 0}), 96 * 25);
    EXPECT_EQ(pixels_of(load_png("f2.png"), {255, 0, 0}), 0);
    EXPECT_GT(pixels_of(load_png("f2.png"), {0, 255, 0}), 96 * 25);
}

TEST_F(SweepFilm, ReplacesOnlyItsOwnVideoAndRefusesWhatCannotBeOne) {
    const std::string sweep = "rayreel sweep a.json --vary fov=50,60 ";
    ok(sweep + "-o v.gif;" + sweep + "-o v.gif --quality low");
    write("mine.mp4", "mine");
    refuses(3, sweep + "-o mine.mp4");
    ok(sweep + "-o mine.mp4 --force");
    EXPECT_THAT(refuses(2, sweep + "-o w.mp4 --frames 0,1,5"), HasSubstr("evenly spaced"));
    EXPECT_THAT(refuses(2, sweep + "-o w.mp4 --resume"), HasSubstr("--resume"));
    EXPECT_THAT(refuses(2, sweep + "-o w --quality low"), HasSubstr("lossless"));
    EXPECT_THAT(refuses(2, sweep + "-o w.mp4 --vary gain=1:51:1"), HasSubstr("at most 100"));
}

}  // namespace
}  // namespace rayreel
