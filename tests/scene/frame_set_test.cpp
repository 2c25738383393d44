#include "scene/frame_set.hpp"

#include <gmock/gmock.h>

#include "support/scenes.hpp"

namespace rayreel {
namespace {

TEST(FrameSet, ReadsEveryForm) {
    const auto read = [](const char* text) { return FrameSet::parse(text, 628).text(); };
    EXPECT_EQ(read("7"), "7");
    EXPECT_EQ(read("ALL"), "0-627");
    EXPECT_EQ(read("500-"), "500-627");
    EXPECT_EQ(read("0-627x200"), "0,200,400,600");
    EXPECT_EQ(read("600-x20"), "600,620");
    EXPECT_EQ(read("130, 60-70 ,64,5"), "5,60-70,130");
    EXPECT_EQ(FrameSet::parse("0-9,5-14", 20).size(), 15);
}

TEST(FrameSet, RefusesWhatItCannotRender) {
    const auto fault = [](const char* text) {
        return error_of([&] { FrameSet::parse(text, 628); });
    };
    EXPECT_EQ(fault("0-628"), "frame 628 is past the end; the last frame is 627");
    EXPECT_EQ(fault("9-3"), R"("9-3" runs backwards; write the lower frame first)");
    for (const char* text :
         {"", "-5", "1,", "1.5", "0-9x0", "1-2-3", "5x2", "0:9", "99999999999"}) {
        EXPECT_THAT(fault(text), testing::StartsWith("expected frames like")) << text;
    }
}

}  // namespace
}  // namespace rayreel
