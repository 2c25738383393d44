#include <fmt/core.h>

#include <random>

#include "support/sandbox.hpp"

namespace rayreel {
namespace {

/// Each fault meets a render of "a.json" into "out", which holds a file of the user's.
class Faulty : public Sandbox {
protected:
    /// Long enough that no fault comes too late.
    static constexpr std::string_view kEndless =
        "rayreel render a.json -o out --set frames=300 --size 4000x4000 --encoder stb";

    void SetUp() override {
        Sandbox::SetUp();
        write("out/notes.txt", "mine");
    }

    /// Starts `command`, waits for its first frame and for `seconds`, and runs `fault`.
    static std::string during(std::string_view command, std::string_view fault,
                              double seconds = 0) {
        // With job control, a background job does not ignore SIGINT.
        return fmt::format(
            "set -m; touch ../started; {} & pid=$!\n"
            "until [[ $(find out -name '*.png' -newer ../started) ]]; do sleep 0.001; done\n"
            "sleep {}; {}; wait $pid",
            command, seconds, fault);
    }

    void expect_whole_frames() const {
        ok("test -n \"$(find out -name '*.png')\"; find out -name '*.png' | xargs pngcheck -q");
    }

    void expect_resume_to_finish(const std::string& options = "") const {
        write("undisturbed/notes.txt", "mine");
        // Shards leave the frames past the end, which only --force removes after a --set.
        ok("for more in --shard={1,2}/2 --force; do rayreel render a.json -o out --resume $more " +
           options + "; done; rayreel render a.json -o undisturbed " + options);
        EXPECT_TRUE(files_in("out") == files_in("undisturbed"));
    }
};

TEST_F(Faulty, SigkillAtAnyMomentLeavesWholeFrames) {
    std::mt19937 random(1);
    for (int round = 0; round < 12; ++round) {
        fails(137, during(fmt::format(
                              "rayreel render a.json -o out --set frames=100000 --set maxDist={}",
                              1 + round),
                          "kill -KILL $pid", static_cast<double>(random() % 100) / 1e4));
        expect_whole_frames();
    }
    expect_resume_to_finish("--set frames=200 --set maxDist=12");
}

TEST_F(Faulty, AnInterruptTidiesUp) {
    for (const auto& [name, status] :
         std::map<std::string, int>{{"INT", 130}, {"TERM", 143}, {"HUP", 129}}) {
        EXPECT_THAT(fails(status, during(kEndless, "kill -" + name + " $pid")),
                    HasSubstr("interrupted"));
        EXPECT_EQ(ok("find out -name '.*'"), "");
    }
    expect_whole_frames();
    expect_resume_to_finish();
}

TEST_F(Faulty, AnInterruptNamesTheFramesThatAreStillOutdated) {
    ok("rayreel render a.json -o out --set frames=300; sleep 0.02");
    EXPECT_THAT(fails(143, during(kEndless, "kill $pid")),
                testing::ContainsRegex("Still outdated in out/frame_%05d.png: .*-299"));
}

TEST_F(Faulty, ASecondSignalEndsARunThatIsStuck) {
    // The summary of the interrupt cannot be printed while its pipe is full.
    ok("rayreel render a.json -o out --set frames=300; mkfifo ../full");
    fails(143, "exec 7<>../full; head -c 65536 /dev/zero >&7; sleep 0.02; " +
                   during(std::string(kEndless) + " 2>&7", "kill $pid; sleep 0.3; kill $pid"));
}

TEST_F(Faulty, AFileSizeLimitLeavesTheEarlierFramesAsTheyWere) {
    ok("rayreel render a.json -o out");
    EXPECT_THAT(refuses(3, "ulimit -f 2; rayreel render a.json -o out --size 1920x1080"),
                HasSubstr("File too large"));
    expect_resume_to_finish();
}

TEST_F(Faulty, AFullDiskLeavesWholeFrames) {
    if (run("unshare -rm mount -t tmpfs none out").status != 0)
        GTEST_SKIP() << "this user may not mount a small disk";
    EXPECT_THAT(fails(3, R"(mkdir disk; unshare -rm bash -c 'mount -t tmpfs -o size=100k none disk
        rayreel render a.json -o disk --set frames=200; status=$?; cp -a disk/. out; exit $status')"),
                HasSubstr("No space left on device"));
    EXPECT_GT(files_in("out").size(), 10);
    EXPECT_EQ(ok("find out -name '.*'"), "");
    expect_whole_frames();
    expect_resume_to_finish("--set frames=200");
}

TEST_F(Faulty, AClosedOrFullStandardOutputIsAnError) {
    EXPECT_THAT(fails(3, "rayreel render a.json -o - --set frames=100000 | head -c 1 >first"),
                HasSubstr("Broken pipe"));
    EXPECT_THAT(fails(3, "rayreel render a.json -o - >/dev/full"),
                HasSubstr("No space left on device"));
    EXPECT_THAT(fails(3, "rayreel render a.json -o - >&-"), HasSubstr("standard output"));
    EXPECT_THAT(fails(3, "rayreel render a.json -o out >&-"), HasSubstr("standard output"));
    ok("rayreel render a.json -o out -q --set maxDist=3 <&- >&- 2>&-");
    expect_whole_frames();
    expect_resume_to_finish();
}

TEST_F(Faulty, ARemovedFolderStopsTheRun) {
    // A removal fails if a frame arrives meanwhile.
    EXPECT_THAT(
        fails(3, during(kEndless, "mv out gone; until rm -rf gone 2>/dev/null; do :; done")),
        HasSubstr("out: the folder was moved or removed"));
    EXPECT_FALSE(std::filesystem::exists("out"));
    write("out/notes.txt", "mine");
    expect_resume_to_finish();
}

TEST_F(Faulty, AFileThatAppearsDuringTheRunIsNotReplaced) {
    EXPECT_THAT(
        fails(
            3,
            during(
                "rayreel render a.json -o out --set frames=40 --size 4000x4000 --encoder stb -j 1",
                "echo mine >out/frame_00039.png")),
        HasSubstr("not rayreel's"));
    EXPECT_EQ(read("out/frame_00039.png"), "mine\n");
}

TEST_F(Faulty, EightShardsShareOneFolder) {
    ok(R"(rayreel render a.json -o out --set frames=2400 --set maxDist=2
          for k in {1..8}; do rayreel render a.json -o out --set frames=2000 --shard $k/8 -q & pids+=($!); done
          for pid in "${pids[@]}"; do wait $pid; done)");
    EXPECT_EQ(
        json("rayreel render a.json -o out --set frames=2000 --resume --force --json")["skipped"],
        2000);
    expect_resume_to_finish("--set frames=2000");
}

}  // namespace
}  // namespace rayreel
