#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class FrozenFiles : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        ok("cp -r $SOURCE/tests/frozen/project/. .; mkdir v2; cp room.json v2");
    }
};

TEST_F(FrozenFiles, AreReplacedWithoutForce) {
    ok("rayreel check room.json --report out/report");
    const auto before = files_in(".");
    ok(R"(for command in render 'check --update' 'sweep --vary maxDist=3,6 --frames 0'; do
              rayreel $command v2/room.json --set gain=100
          done
          for type in mp4 mkv webm gif; do rayreel render a.json -o out/room.$type; done)");
    for (const auto& [name, content] : before) {
        EXPECT_EQ(read(name) == content, name.ends_with(".json") || name.starts_with("out/report"))
            << name;
    }
}

TEST_F(FrozenFiles, StayWithTheirStemAndAreGuardedOnceChanged) {
    refuses(3, "rayreel render a.json -o out/room");
    refuses(3, "rayreel check room.json --report out/room-sweep");
    ok("sed -i '2s/^3/3 (best)/' out/room-sweep/sweep.csv; printf X | dd of=out/room.mp4 bs=1 "
       "seek=99 conv=notrunc");
    refuses(3, "rayreel sweep room.json --vary maxDist=3,6 --frames 0");
    refuses(3, "rayreel render room.json -o out/room.mp4");
}

TEST_F(FrozenFiles, AGoldenThatFailsNamesItsRevision) {
    EXPECT_THAT(fails(1, "rayreel check room.json --set gain=100"),
                HasSubstr("from renderer revision 1"));
}

}  // namespace
}  // namespace rayreel
