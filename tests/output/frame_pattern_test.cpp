#include "output/frame_pattern.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

TEST(FramePattern, ANameMatchesOnlyIfItsNumberGivesThatVeryName) {
    const auto pattern = FramePattern::parse("shots/a_%03d.png", "s", {});
    EXPECT_EQ(pattern.frame_named("a_007.png"), 7);
    EXPECT_EQ(pattern.frame_named("a_1234.png"), 1234);
    for (const char* name :
         {"a_07.png", "a_0007.png", "a_-07.png", "a_+07.png", "a_007.PNG", "b_007.png", "a_.png"}) {
        EXPECT_EQ(pattern.frame_named(name), std::nullopt) << name;
    }
}

TEST(FramePattern, FoldersAndSceneNamesStayText) {
    const auto pattern = FramePattern::parse("5%d/{scene}_%d_100%%.png", "%s%d", {});
    EXPECT_EQ(pattern.path(3), "5%d/%s%d_3_100%.png");
    EXPECT_EQ(pattern.format(), "5%%d/%%s%%d_%d_100%%.png");
}

TEST(FramePattern, RefusesNamesThatCannotHoldTheFrames) {
    for (const char* text : {"", "still.png", "%d_%d.png", "a_%04d.jpg", "a.avi"}) {
        EXPECT_NE(error_of([&] { FramePattern::parse(text, "s", {}); }), "") << text;
    }
}

TEST(FramePattern, OnlyAKnownTypeOfFileIsNotAFolder) {
    for (const char* text : {"a.svg", "a.PDF", "out/a.avif", "a.ppm", "a.zip"}) {
        EXPECT_THAT(error_of([&] { FramePattern::parse(text, "s", 0); }),
                    testing::HasSubstr("end with / to name a folder"));
    }
    for (const char* text : {"v1.2", "maxDist=3.5", "take.2", "take.old", "a.svg/"})
        EXPECT_EQ(FramePattern::parse(text, "s", 0).folder(), text);
}

}  // namespace
}  // namespace rayreel
