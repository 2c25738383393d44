#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using Examples = Sandbox;

TEST_F(Examples, TheShellSweepWritesAStillForEachDistance) {
    ok("$SOURCE/scripts/examples/sweep-max-dist a.json 4; rayreel render a.json --frames 4 -o "
       "9.png");
    EXPECT_EQ(files_in("out/max-dist").size(), 4);
    EXPECT_EQ(read("out/max-dist/9.png"), read("9.png"));
    EXPECT_NE(read("out/max-dist/3.png"), read("9.png"));
}

TEST_F(Examples, TheParallelFarmLeavesNoFrameForTheLastRun) {
    const Json summary = json(
        "HOME=$PWD $SOURCE/scripts/examples/farm-parallel 5 a.json --set 'fov=(50 + t)' "
        "-o 'my farm/{scene}' --json | tac | sed -n '1,/^{/p' | tac");
    EXPECT_EQ(summary["skipped"], 12);
    ok("rayreel render a.json --set 'fov=(50 + t)' -o alone");
    EXPECT_TRUE(files_in("my farm/a") == files_in("alone"));
}

TEST_F(Examples, TheParallelFarmPassesOnAnyOptions) {
    for (const std::string options :
         {"-j 2", "--jobs=2 -q --resume", "--set \"description=it's {} {#}\""}) {
        const Outcome outcome =
            run("rm -rf '{}'; HOME=$PWD $SOURCE/scripts/examples/farm-parallel 2 a.json -o '{}' " +
                options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.err, testing::Not(HasSubstr("shards failed")));
        EXPECT_EQ(files_in("{}").size(), 12);
        ok("test ! -e 1");
    }
}

}  // namespace
}  // namespace rayreel
