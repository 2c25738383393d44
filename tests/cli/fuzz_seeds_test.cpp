#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using FuzzSeeds = Sandbox;

// A seed that is refused never brings the fuzzer to the renderer.
TEST_F(FuzzSeeds, EverySceneLoadsAndDraws) {
    ok("cp -r $SOURCE/scenes/{textures,maps} .");
    const auto seeds = files_in(RAYREEL_SOURCE_DIR "/tests/fuzz/seeds/scene");
    ASSERT_FALSE(seeds.empty());
    for (const auto& [name, text] : seeds) {
        SCOPED_TRACE(name);
        write("seed.json", text);
        ok("rm -rf out; rayreel render seed.json --size 23x12; pngcheck out/seed/*.png");
    }
}

TEST_F(FuzzSeeds, PicturesAndCubLevelsLoadAndDraw) {
    ok("rayreel render $SOURCE/tests/fuzz/seeds/map/*.{pgm,png,cub} --size 23x12 --frames 0");
    EXPECT_EQ(ok("ls out/*/frame_00000.png | wc -l"), "5\n");
}

TEST_F(FuzzSeeds, TiledMapsLoadAndDraw) {
    ok("cp $SOURCE/scenes/textures/brick.png sheet.png");
    for (const auto& [name, text] : files_in(RAYREEL_SOURCE_DIR "/tests/fuzz/seeds/tmx")) {
        const std::size_t end = text.find('\f');
        write(name, text.substr(0, end));
        write("other", text.substr(end + 1));
        ok("rayreel render " + name + " --size 23x12 --frames 0");
    }
    EXPECT_EQ(ok("ls out/*/frame_00000.png | wc -l"), "3\n");
}

}  // namespace
}  // namespace rayreel
