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
    EXPECT_EQ(summary["skipped"], 0);
    EXPECT_EQ(summary["frames"], 12);
}

TEST_F(AllPasses, AFrameIsSkippedWhenNoneOfItsPicturesIsWritten) {
    const auto counts = [&](const std::string& command) {
        const Json summary = json(command + " --resume --json");
        return std::pair<int, int>(summary["frames"], summary["skipped"]);
    };
    EXPECT_EQ(counts(render + "set --shard 1/3"), std::pair(4, 0));
    EXPECT_EQ(counts(render + "set"), std::pair(8, 4));
    ok("cd set; rm frame_00001.png depth_00001.png depth_00002.png label_00005.png");
    EXPECT_EQ(counts(render + "set"), std::pair(3, 9));
    EXPECT_EQ(counts(render + "set"), std::pair(0, 12));
    EXPECT_EQ(counts("rayreel render a.json -o set --passes poses"), std::pair(0, 0));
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
    const auto inodes = [&] { return ok("ls -i set/frame_* set/label_*"); };
    const std::string before = inodes();
    EXPECT_EQ(json(render + "set --resume --json --set depthScale=10")["frames"], 12);
    EXPECT_EQ(inodes(), before);
    for (const std::string symbol : {"A", "B"}) {
        write("b.json", fmt::format(R"({{"map": {{"grid": [".{0}"], "legend": {{"{0}": "#f00"}}}},
            "camera": {{"x": 0.5, "y": 0.5}}, "output": {{"width": 8, "height": 8}}}})",
                                    symbol));
        const std::string resume = "rayreel render b.json --resume --json --passes ";
        EXPECT_EQ(json(resume + "depth")["frames"], symbol == "A" ? 1 : 0);
        EXPECT_EQ(json(resume + "labels")["frames"], 1);
    }
}

TEST_F(AllPasses, AShorterRenderLeavesNothingPastItsEnd) {
    ok(render + "set");
    Json scene = Json::parse(read("a.json"));
    scene["output"]["frames"] = 5;
    write("a.json", scene.dump());
    // A run of colour alone names the seven depth and seven label pictures past the end, and
    // both tables of poses.
    EXPECT_EQ(json("rayreel render a.json -o set --json")["outdated"], 16);
    ok(render + "set; " + render + "fresh");
    EXPECT_EQ(files_in("set"), files_in("fresh"));
}

class TablesLeftBehind : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        write("b.json", R"({"map": {"grid": [".A"], "legend": {"A": "#f00"}},
            "camera": {"x": 0.5, "y": 0.5}, "output": {"width": 8, "height": 8, "frames": 3}})");
        ok(render + "--passes colour,depth,labels,poses");
    }
    std::vector<std::string> named(const std::string& options) const {
        return json(render + "--json " + options)["scenes"][0]["outdatedTables"];
    }

    const std::string render = "rayreel render b.json -o set ";
};

TEST_F(TablesLeftBehind, AreNamedWhenARenderWouldChangeThem) {
    for (const std::string change :
         {"", "--frames 1", "--set maxDist=3", "--set camera.x=0.4", "--set camera.angle=9",
          "--set fps=7", "--size 16x8", "--set depthScale=10", "--set 'map.grid=[\".#\"]'"}) {
        ok("rm -rf new; rayreel render b.json -o new --passes depth,labels,poses " + change);
        std::vector<std::string> changed;
        for (const std::string name : {"labels.json", "poses.csv", "transforms.json"}) {
            if (read("new/" + name) != read("set/" + name)) changed.push_back("set/" + name);
        }
        EXPECT_EQ(named(change), changed) << change;
    }
}

TEST_F(TablesLeftBehind, StayAndAreNamedInTheText) {
    const std::string poses = read("set/poses.csv");
    EXPECT_THAT(ok(render), testing::Not(HasSubstr("outdated")));
    EXPECT_THAT(
        ok(render + "--force --set camera.x=0.4"),
        HasSubstr("\nStill outdated: set/poses.csv.\nStill outdated: set/transforms.json.\n"));
    EXPECT_EQ(read("set/poses.csv"), poses);
    // The one frame that is drawn still fits, and the last is faulty.
    EXPECT_THAT(named("--frames 0 --set 'camera.x=1 / (2 - frame)'"), testing::SizeIs(2));
}

TEST_F(TablesLeftBehind, FitWhetherOrNotTheyNameDepthPictures) {
    ok(render + "--passes poses");
    EXPECT_THAT(named(""), testing::IsEmpty());
    EXPECT_THAT(named("--passes depth"), testing::IsEmpty());
}

TEST_F(TablesLeftBehind, AreNotNamedUnlessTheyAreTheScenesOwn) {
    ok("rayreel render a.json -o other --passes poses; mkdir other/labels.json");
    EXPECT_EQ(json("rayreel render b.json -o other --json")["outdated"], 0);
    write("set/poses.csv", "mine");
    EXPECT_THAT(named("--set camera.x=0.4"), testing::ElementsAre("set/transforms.json"));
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
