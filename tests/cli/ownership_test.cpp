#include <gmock/gmock.h>

#include <random>

#include "support/property.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

/// Two scenes with one stem, whose pixels differ.
class TwoScenes : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        ok("mkdir a b; cp a.json a/s.json; sed s/:9,/:4,/ a.json >b/s.json; ! cmp -s a.json "
           "b/s.json");
    }
};

TEST_F(TwoScenes, NeitherReplacesAnythingOfTheOthers) {
    for (const std::string command :
         {"render", "render --frames 3 -o still.png", "render -o v.gif", "check --update",
          "sweep --vary fov=50,60", "sweep --frames 0 -o elsewhere --vary fov=$RANDOM/1000+9"}) {
        ok("rayreel " + command + " a/s.json");
        EXPECT_THAT(refuses(3, "rayreel " + command + " b/s.json"), HasSubstr("another scene"));
        ok("rayreel " + command + " b/s.json --force");
        ok("rayreel " + command + " b/s.json --set gain=99");
    }
    EXPECT_THAT(refuses(3, "rayreel render a/s.json --set frames=1"), HasSubstr(R"("b/s.json")"));
}

TEST_F(TwoScenes, AFileThatIsUpToDateIsNotInTheWayAndKeepsItsOwner) {
    ok("rayreel render a/s.json -o o; rayreel render a/s.json -o v.gif");
    const auto before = files_in(".");
    EXPECT_EQ(json("rayreel render a.json -o o --json")["skipped"], 12);
    ok("rayreel render a.json -o v.gif");
    EXPECT_TRUE(files_in(".") == before);
    refuses(3, "rayreel render a.json -o o --set fov=50");
}

TEST_F(TwoScenes, AProjectGivesTheSameBytesWhereverItLiesAndFromAnyOfItsFolders) {
    const std::string jobs =
        R"(for job in render 'sweep --vary fov=50,60'; do rayreel $job $s -o $o/${job:0:5}; done
                                rayreel render $s -o $o/v.gif)";
    ok("mkdir -p one/.git; mv a one; cp -r one two; cd one; s=a/s.json o=out; " + jobs);
    ok("cd two/a; s=$PWD/s.json o=../out; " + jobs);
    EXPECT_TRUE(files_in("one") == files_in("two"));
    ok("mv one moved; cp b/s.json moved/a; cd moved; s=a/s.json o=out; " + jobs);
    EXPECT_FALSE(files_in("moved/out") == files_in("two/out"));
}

TEST_F(TwoScenes, StandardInputReplacesNothingWithoutAnOutput) {
    ok("rayreel render - <a/s.json; rayreel render - <a/s.json");
    EXPECT_THAT(refuses(3, "rayreel render - <b/s.json"), HasSubstr("standard input"));
    refuses(3, "rayreel render - --set frames=2 <a/s.json");
    ok("rayreel render - -o out/stdin <b/s.json");
}

TEST_F(TwoScenes, AReportAndASweepKeepOffEachOthersPage) {
    ok("rayreel sweep a.json --vary fov=50 --frames 0 -o s; rayreel check a.json --update --report "
       "r");
    refuses(3, "rayreel check a.json --report s");
    refuses(3, "rayreel sweep a.json --vary fov=50 --frames 0 -o r");
    fails(1, "rayreel check b/s.json --report r");
}

TEST_F(TwoScenes, ANoteInTheTableIsKeptAlsoWithoutItsSeal) {
    const std::string sweep = "rayreel sweep a.json --vary fov=50,60 --frames 0 -o s";
    for (const std::string edit : {"2s/^50/50 is best/", "2s/^/best,/"}) {
        ok(sweep + " --force");
        ok("sed -i '" + edit + "' s/sweep.csv");
        refuses(3, sweep);
        ok("rm s/.sweep.csv.seal");
        refuses(3, sweep);
    }
}

/// The model: a file belongs to whoever last changed it, and only that scene may change it again.
TEST_F(TwoScenes, NoSequenceOfCommandsLosesAFileWithoutForce) {
    const std::array<std::string, 12> commands{"render -o w",
                                               "render -o w --frames 2-5 --set fov=70",
                                               "render -o w --set frames=4",
                                               "render -o w --shard 1/2 --resume",
                                               "render --frames 1 -o w/sheet.png",
                                               "render --frames 0 --set frames=2 -o w/fov=50",
                                               "check --golden w --update",
                                               "check --golden w --update --set frames=3",
                                               "check --golden w --report w",
                                               "sweep --vary fov=50,60 -o w --frames 0-3",
                                               "sweep --vary fov=50 -o w --set frames=2",
                                               "render -o w/fov=50"};
    const std::array<std::string, 6> names{"frame_00003.png", "frame_00011.png",
                                           "sweep.csv",       "index.html",
                                           "sheet.png",       "fov=50/frame_00001.png"};
    std::mt19937 random(10);
    std::map<std::string, std::string> owners;
    std::map<int, int> statuses;
    for (int step = 0; step < 240; ++step) {
        if (step % 8 == 0) ok("rm -rf w; mkdir w");
        const auto before = files_in("w");
        std::string actor = random() % 2 == 0 ? "a/s.json" : "b/s.json";
        std::string script = "rayreel " + commands[random() % commands.size()] + ' ' + actor;
        if (script.contains("--report")) actor = "report";
        if (random() % 8 == 0) {
            actor = "user";
            script = "mkdir -p w/fov=50; echo note >>w/" + names[random() % names.size()];
        }
        const int status = run(script).status;
        const auto after = files_in("w");
        ++statuses[status];
        ASSERT_TRUE(status != 3 || after == before) << script;
        for (const auto& [name, content] : before) {
            ASSERT_TRUE(after.contains(name) || actor == "report") << script << " removed " << name;
            if (after.contains(name) && after.at(name) == content) continue;
            ASSERT_TRUE(actor == "user" || owners[name] == actor) << script << " changed " << name;
        }
        for (const auto& [name, content] : after) {
            if (!before.contains(name) || before.at(name) != content) owners[name] = actor;
        }
    }
    EXPECT_GT(statuses[0], 60);
    EXPECT_GT(statuses[3], 40);
}

using Shortening = Sandbox;

TEST_F(Shortening, OnlyARunOfEveryFrameRemovesThosePastTheEnd) {
    ok("rayreel render a.json; rayreel check a.json --update");
    EXPECT_EQ(json("rayreel render a.json --frames 0 --set frames=4 --json")["outdated"], 8);
    ok("rayreel render a.json --shard 1/2 --set frames=4");
    fails(1, "rayreel check a.json --update --frames 0 --set frames=4");
    EXPECT_EQ(files_in("out").size() + files_in("golden").size(), 17);
}

TEST_F(Shortening, SetStopsWhereItWouldRemoveFrames) {
    for (const std::string command : {"render", "check --update", "sweep --vary fov=50"}) {
        ok("rayreel " + command + " a.json");
        EXPECT_THAT(
            refuses(3, "rayreel " + command + " a.json --set duration=0.1"),
            testing::ContainsRegex("--set ends the scene at frame 5.*--frames.*-o.*--force"));
        EXPECT_GT(
            json("rayreel " + command + " a.json --set duration=0.1 --force --json")["removed"], 1);
    }
}

using Outdated = Sandbox;

TEST_F(Outdated, ASweepNamesWhatEarlierOnesLeft) {
    ok("rayreel sweep a.json --vary fov=50,60,70 --frames 0-2 -o s");
    const std::string again = "rayreel sweep a.json --vary fov=50 --frames 0 --set gain=9 -o s";
    EXPECT_THAT(ok(again), HasSubstr("2 variants (fov=60, fov=70).\nStill outdated in "
                                     "s/fov=50/frame_%05d.png: 2 frames (1-2)."));
    EXPECT_EQ(json(again + " --json")["outdated"], 4);
}

TEST_F(Outdated, ASweepsCommandWorksWithAPercentSign) {
    ok(R"x(eval "$(rayreel sweep a.json --vary 'fog=#405060' -o s | tail -n 1)"; test -s s/fog=%23405060/a.mp4)x");
}

/// A run that holds "out" until the script ends.
class LiveRun : public Sandbox {
protected:
    static std::string beside(const std::string& script) {
        return R"(rayreel render a.json -o out --set frames=300 --size 4000x4000 --encoder stb -j 1 & pid=$!
                  trap 'kill -KILL $pid' EXIT; until compgen -G 'out/*.png' >/dev/null; do sleep 0.01; done
                  kill -STOP $pid; )" +
               script;
    }
};

TEST_F(LiveRun, StopsAnotherWithOtherSettingsButNotAShardOrOtherNames) {
    EXPECT_THAT(fails(3, beside("rayreel render a.json -o out --set frames=300 --force")),
                HasSubstr("another run is writing there with other settings"));
    ok("rm -r out; " +
       beside(R"(rayreel render a.json -o out --set frames=300 --size 4000x4000 --shard 7/100
                                rayreel render a.json -o out/other_%d.png)"));
    ok("rayreel render a.json -o out --force; test -z \"$(find out -name '.*')\"");
}

// A copy of a lock file is not locked, as on a drive whose locks do not reach other machines.
TEST_F(LiveRun, IsRespectedWithoutLocksUntilItsHeartbeatStops) {
    ok(beside(
        R"(mkdir same far; cp out/.*.lock same; touch "same/$(basename out/.*.lock .lock)-0.tmp"
                 rayreel render a.json -o same/b%d.png; test -e same/.*-0.tmp
                 cp -a same/.r* far; sed -i 1s/^/elsewhere/ far/.*.lock)"));
    ok("rayreel render a.json -o far/b%d.png; test -e far/.*-0.tmp");
    EXPECT_THAT(refuses(3, "rayreel render a.json -o far"), HasSubstr("on another machine"));
    ok("touch -d '2 minutes ago' far/.*.lock; rayreel render a.json -o far; rayreel render a.json "
       "-o same");
    EXPECT_EQ(ok("find far same -name '.*'"), "");
}

}  // namespace
}  // namespace rayreel
