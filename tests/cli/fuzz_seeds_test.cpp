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

}  // namespace
}  // namespace rayreel
