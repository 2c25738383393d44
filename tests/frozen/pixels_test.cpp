#include <gmock/gmock.h>
#include <zlib.h>

#include "base/text.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

using FrozenPixels = Sandbox;

TEST_F(FrozenPixels, EverySceneKeepsThemButForWhatRevision2Redrew) {
    ok("cp $SOURCE/tests/frozen/*.png .");
    const std::string lines = read(RAYREEL_SOURCE_DIR "/tests/frozen/pixels.txt");
    int compared = 0;
    for (const std::string_view line : split(trim(lines), '\n')) {
        const Scene scene = scene_of(line.substr(9));
        const Stage& stage = scene.stage;
        if (stage.viewport.view != View::kPerspective || stage.floor.is_textured() ||
            stage.ceiling.is_textured() || stage.map->has_see_through())
            continue;
        uLong checksum = 0;
        for (const int frame : {0, 3, 7}) {
            const Image image = picture_of(scene, frame);
            checksum = crc32_z(checksum, image.pixels.data(), image.pixels.size());
        }
        EXPECT_EQ(fmt::format("{:08x}", checksum), line.substr(0, 8)) << line;
        ++compared;
    }
    EXPECT_EQ(compared, 310);
}

}  // namespace
}  // namespace rayreel
