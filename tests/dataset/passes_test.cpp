#include <fmt/format.h>

#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class AllPasses : public Sandbox {
protected:
    /// To be followed by a folder.
    const std::string render = "rayreel render a.json --passes colour,depth,labels,poses -o ";
};

TEST_F(AllPasses, LeaveColourFramesAsTheyAre) {
    ok(render + "all --set depthScale=10; rayreel render a.json -o plain");
    EXPECT_EQ(read("all/frame_00007.png"), read("plain/frame_00007.png"));
    const Json summary = json(render + "plain --resume --json");
    EXPECT_EQ(summary["skipped"], 12);
    EXPECT_EQ(summary["frames"], 24);
}

TEST_F(AllPasses, AreNamedInAListOrInText) {
    ok("rayreel render a.json -o x --passes 'Depth, color,depth'");
    ok(R"(rayreel render a.json -o y --set 'passes=["colour", "depth"]')");
    EXPECT_EQ(files_in("x").size(), 24);
    EXPECT_EQ(files_in("x"), files_in("y"));
    for (const std::string bad : {"normals", "depth,", "''", "[]"})
        EXPECT_THAT(refuses(2, "rayreel render a.json --passes " + bad),
                    HasSubstr("output.passes"));
}

TEST_F(AllPasses, NeedAFolder) {
    for (const std::string output : {"a.mp4", "a.apng", "-", "a.png --frames 0", "a_%03d.png"})
        EXPECT_THAT(refuses(2, render + output), HasSubstr("can hold only colour"));
}

TEST_F(AllPasses, DoNotConcernCheckOrSweep) {
    ok("rayreel check a.json --update --set passes=depth; rayreel check a.json");
    ok("rayreel sweep a.json --vary maxDist=3,6 --set passes=depth");
    EXPECT_EQ(ok("find . -name 'depth_*'"), "");
}

TEST_F(AllPasses, ShardsAndResumingGiveTheSameFiles) {
    ok(render + "whole");
    ok("for k in 1 2 3; do " + render +
       "farm --shard $k/3 & all=\"${all:-} $!\"; done; for p in $all; do wait $p; done");
    EXPECT_EQ(files_in("farm"), files_in("whole"));
    ok("rm farm/depth_00003.png farm/label_00004.png farm/poses.csv");
    EXPECT_EQ(json(render + "farm --resume --json")["frames"], 2);
    EXPECT_EQ(files_in("farm"), files_in("whole"));
}

TEST_F(AllPasses, OnlyWhatAChangeTouchesIsOutdated) {
    ok(render + "set");
    EXPECT_EQ(json(render + "set --resume --json --set depthScale=10")["frames"], 12);
    for (const std::string symbol : {"A", "B"}) {
        write("b.json", fmt::format(R"({{"map": {{"grid": [".{0}"], "legend": {{"{0}": "#f00"}}}},
            "camera": {{"x": 0.5, "y": 0.5}}, "output": {{"width": 8, "height": 8}}}})",
                                    symbol));
        EXPECT_EQ(json("rayreel render b.json --passes depth,labels --resume --json")["frames"],
                  symbol == "A" ? 2 : 1);
    }
}

TEST_F(AllPasses, AShorterRenderLeavesNothingPastItsEnd) {
    ok(render + "set");
    Json scene = Json::parse(read("a.json"));
    scene["output"]["frames"] = 5;
    write("a.json", scene.dump());
    // A run of colour alone names the seven depth and seven label pictures past the end.
    EXPECT_EQ(json("rayreel render a.json -o set --json")["outdated"], 14);
    ok(render + "set; " + render + "fresh");
    EXPECT_EQ(files_in("set"), files_in("fresh"));
}

TEST_F(AllPasses, AKilledRunIsResumed) {
    const std::string longer = " --set frames=150 -j 1";
    ok(render + "whole" + longer);
    for (const std::string file : {"labels.json", "depth_00002.png"}) {
        run(
            fmt::format("rm -rf set; {}set{} & while [ ! -e set/{} ] && kill -0 $!; do :; done; "
                        "kill -9 $!; wait",
                        render, longer, file));
        ok(render + "set --resume" + longer);
        EXPECT_TRUE(files_in("set") == files_in("whole")) << file;
    }
}

TEST_F(AllPasses, NoFileIsTakenForThatOfAnotherPass) {
    ok(render + "set");
    const auto whole = files_in("set");
    for (const std::string copy :
         {"depth_00001.png label_00001.png", "label_00001.png frame_00001.png",
          "frame_00001.png depth_00001.png"}) {
        ok("cd set; cp " + copy);
        refuses(3, render + "set --resume");
        ok(render + "set --resume --force");
        EXPECT_TRUE(files_in("set") == whole) << copy;
    }
    refuses(3, "rayreel render a.json -o set/depth_%05d.png");
    write("set/poses.csv", "mine");
    EXPECT_THAT(refuses(3, render + "set"), HasSubstr("poses.csv"));
}

}  // namespace
}  // namespace rayreel
