#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using Install = Sandbox;
using Schema = Sandbox;

TEST_F(Install, TheInstalledProgramRendersTheInstalledScenes) {
    ok("cmake --install \"$(dirname \"$(command -v rayreel)\")\" --prefix first; mv first moved");
    ok("moved/bin/rayreel check moved/share/rayreel/scenes/*.json --size 320x180 --golden "
       "\"$SOURCE/tests/golden/{scene}\"");
    EXPECT_EQ(read("moved/share/rayreel/scenes/../docs/scene.schema.json"), ok("rayreel schema"));
    EXPECT_THAT(read("moved/share/man/man1/rayreel.1"), testing::StartsWith(".TH RAYREEL 1"));
}

TEST_F(Install, ThePackageDependsOnTheLibrariesAndRunsWithThem) {
    ok("cpack --config \"$(dirname \"$(command -v rayreel)\")/CPackConfig.cmake\"");
    const std::string depends = ok("dpkg-deb --field rayreel_*.deb Depends");
    for (const char* library :
         {"libfmt", "libisal", "libpugixml", "libsleef", "libspng", "libtbb", "libzstd"}) {
        EXPECT_THAT(depends, HasSubstr(library));
    }
    // Only the system's libraries, and not those that came with the compiler.
    ok("dpkg-deb --extract rayreel_*.deb root; "
       "LD_LIBRARY_PATH=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH) "
       "root/usr/bin/rayreel render a.json");
}

TEST_F(Schema, AValidatorAcceptsEverySceneAndRejectsAMisspeltField) {
    const std::string validate =
        "/usr/bin/python3 -m jsonschema $SOURCE/docs/scene.schema.json -i ";
    for (const auto& file : std::filesystem::directory_iterator(RAYREEL_SOURCE_DIR "/scenes")) {
        if (file.path().extension() != ".json") continue;
        write("b.json", read(file));
        EXPECT_EQ(Json::parse(read(file))["$schema"], "../docs/scene.schema.json");
        ok(validate + "b.json");
    }
    ok("rayreel info $SOURCE/scenes/showcase.json --json >b.json; " + validate + "b.json");
    EXPECT_THAT(fails(1, "sed s/maxDist/maxDst/ a.json >b.json; " + validate + "b.json"),
                HasSubstr("maxDst"));
}

}  // namespace
}  // namespace rayreel
