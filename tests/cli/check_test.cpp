#include "codec/stb_encoder.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class Check : public Sandbox {
protected:
    static constexpr const char* kGolden = "golden/a/frame_00003.png";

    void SetUp() override {
        Sandbox::SetUp();
        ok("rayreel check a.json --update");
    }

    static void brighten(int x, int y, int levels) {
        Image image = load_png(kGolden);
        image.set(x, y, Rgb::gray(image.at(x, y)[0] + levels));
        Bytes png;
        encode_with_stb(image, png);
        write(kGolden, text_of(png));
    }
};

TEST_F(Check, GuardsFiveFramesAndEveryOtherGolden) {
    EXPECT_EQ(ok("cd golden/a; echo *"),
              "frame_00000.png frame_00003.png frame_00006.png frame_00008.png frame_00011.png\n");
    EXPECT_EQ(ok("rayreel check a.json"), "a: 5 passed, 0 failed\n");
    ok("rayreel check a.json --update --set check.frames=[1,2]");
    EXPECT_EQ(json("rayreel check a.json --json")["passed"], 7);
    EXPECT_EQ(json("rayreel check a.json --json --shard 2/2")["passed"], 3);
    EXPECT_EQ(
        json("rayreel check a.json --json --frames 2 --golden 'golden/{scene}/frame_%05d.png'")
            ["passed"],
        1);
    EXPECT_THAT(fails(2, "rayreel check a.json --set check.frames=12"),
                HasSubstr("check.frames: frame 12 is past the end"));
}

TEST_F(Check, OnePixelByOneLevelFailsUnlessTolerated) {
    brighten(17, 2, 1);
    EXPECT_EQ(fails(1, "rayreel check a.json -q"),
              "a: frame 3: 1 pixel differs from golden/a/frame_00003.png, by up to 1 at (17, 2)\n");
    brighten(5, 3, 9);
    EXPECT_THAT(fails(1, "rayreel check a.json --max-pixels 1"), HasSubstr("2 pixels differ"));
    fails(1, "rayreel check a.json --tolerance 8");
    ok("rayreel check a.json --tolerance 9; rayreel check a.json --tolerance 1 --max-pixels 1");
}

TEST_F(Check, ATenthMoreMaxDistFails) {
    fails(1, "rayreel check a.json --set maxDist=9.1");
}

TEST_F(Check, EveryKindOfBadGoldenFailsAndUpdateMendsIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"rm $g", "is missing"},
        {": >$g", "is not a PNG"},
        {"truncate -s -1 $g", "cut short"},
        {"printf X | dd of=$g bs=1 seek=300 conv=notrunc", "checksum is wrong"},
        {"printf X | dd of=$g bs=1 seek=70 conv=notrunc", "checksum is wrong"},
        {"mogrify -resize 48x27 $g", "is 48x27, but the frame is 96x54"},
        {"convert $g -alpha set -channel A -evaluate set 99% PNG32:$g", "see-through"},
        {"convert $g -transparent 'gray(150)' PNG8:$g", "see-through"},
        {"cp $g golden/a/frame_00012.png", "past the scene's last frame, 11"}};
    for (const auto& [damage, message] : cases) {
        ok(std::string("g=") + kGolden + "; " + damage);
        EXPECT_THAT(fails(1, "rayreel check a.json"), HasSubstr(message));
        ok("rayreel check a.json --update --force; rayreel check a.json");
    }
}

TEST_F(Check, UpdateReplacesAnOptimisedGoldenInTheDefaultFolderAndNoOtherPicture) {
    ok("optipng -force golden/a/*3.png; optipng -force -strip all golden/a/*6.png; cp -r golden/a "
       "shots");
    EXPECT_THAT(refuses(3, "rayreel check a.json --update --set fov=70 --golden shots"),
                HasSubstr("changed since"));
    EXPECT_EQ(json("rayreel check a.json --update --set fov=70 --json")["updated"], 5);
    ok("mogrify -fill red -draw 'point 3,3' golden/a/*11.png");
    EXPECT_THAT(refuses(3, "rayreel check a.json --update"),
                HasSubstr("00011.png: this is changed since"));
}

TEST_F(Check, AMisnamedGoldenIsPointedOut) {
    for (const std::string name : {"frame_3.png", "Frame_00003.PNG", "frame_00003.png.png"}) {
        ok("mv golden/a/*3.* golden/a/" + name);
        EXPECT_THAT(fails(1, "rayreel check a.json"),
                    HasSubstr("is missing; if \"" + name + "\" is meant"));
    }
}

TEST_F(Check, RefusesASceneThatRenderRefuses) {
    EXPECT_THAT(fails(2, "rayreel check a.json --set 'x=frame == 1 ? 0.5 : 1.6'"),
                HasSubstr("frame 1 is at"));
}

TEST_F(Check, AReportNeverShowsGreenOverAFailure) {
    const auto failure_in = [&](const std::string& folder) {
        return ok("xmllint --xpath 'string(//failure)' " + folder + "/junit.xml");
    };
    brighten(17, 2, 1);
    fails(1, "rayreel check a.json --report r --shard 2/2");
    ok("rayreel check a.json --report r --shard 1/2");
    EXPECT_THAT(failure_in("r/shard-2-of-2"), HasSubstr("1 pixel differs"));
    ok("rayreel check a.json --report 'r/{scene}' --tolerance 1");
    EXPECT_EQ(failure_in("r/a"), "\n");
    fails(2, "echo '{' >a.json; rayreel check a.json --report 'r/{scene}'");
    EXPECT_THAT(failure_in("r/a"), HasSubstr("not checked: a.json:2:1"));
    EXPECT_THAT(read("r/a/index.html"), HasSubstr(R"(class="fail">a.json)"));
}

TEST_F(Check, AnEmptyComparisonFails) {
    EXPECT_THAT(fails(1, "rayreel check a.json --shard 6/6"), HasSubstr("nothing to compare"));
    fails(1, "rayreel check a.json --golden nowhere");
}

TEST_F(Check, GoldensOfAnyEncoderAndTypePass) {
    for (const std::string colour : {"", " --set tint=#fc8"}) {
        for (const char* rewrite :
             {"optipng -force -o2", "optipng -force -i1", "mogrify -define png:format=png8",
              "mogrify -define png:format=png24", "mogrify -define png:format=png32",
              "mogrify -define png:format=png48", "mogrify -define png:format=png64 -interlace PNG",
              "mogrify -define png:bit-depth=16"}) {
            ok("rm -r golden; rayreel check a.json --frames 3 --update" + colour);
            const std::string before = read(kGolden);
            ok(std::string(rewrite) + " " + kGolden + "; rayreel check a.json --frames 3" + colour);
            EXPECT_NE(read(kGolden), before) << rewrite;
        }
    }
}

TEST_F(Check, UpdateLeavesPassingAndForeignFilesAlone) {
    ok("optipng -force golden/a/*6.png; rm golden/a/*3.png; echo mine >golden/a/frame_00099.png");
    const std::string identity = "stat -c '%i %y' golden/a/*[0689].png";
    const std::string before = ok(identity);
    EXPECT_THAT(fails(1, "rayreel check a.json --update"),
                HasSubstr("4 passed, 1 failed, 1 updated"));
    EXPECT_EQ(ok(identity), before);
}

TEST_F(Check, TheReportsSliderWipesBetweenThePicturesAndANameStaysText) {
    if (!has_browser()) GTEST_SKIP() << kNoBrowser;
    brighten(17, 2, 1);
    fails(
        1,
        R"(cp a.json '<b>&"x.json'; rayreel check '<b>&"x.json' --golden golden/a --report report)");
    const Json seen = after_sliding("report/index.html", 20, R"({
        heading: page.querySelector("h2").textContent, bold: page.querySelectorAll("b").length,
        widths: [...page.querySelectorAll(".tiles img")].map(image => image.naturalWidth),
        line: parseFloat(frames[0].getComputedStyle(page.querySelector(".wipe div"), "::after").left) /
              page.querySelector(".wipe img").width,
        ring: ["left", "top"].map(side => Math.floor(96 / page.querySelector(".difference").offsetWidth *
              parseFloat(frames[0].getComputedStyle(page.querySelector(".difference"), "::after")[side]))),
        clip: frames[0].getComputedStyle(page.querySelector(".wipe img + img")).clipPath})");
    EXPECT_EQ(seen["heading"], "<b>&\"x, frame 3");
    EXPECT_EQ(seen["bold"], 0);
    EXPECT_EQ(seen["widths"], Json({96, 96, 96}));
    EXPECT_NEAR(seen["line"].get<double>(), 0.2, 0.01);
    EXPECT_EQ(seen["ring"], Json({17, 2}));
    EXPECT_EQ(seen["clip"], "inset(0px 0px 0px 20%)");
    EXPECT_EQ(ok("xmllint --xpath 'concat(//testsuite/@name, count(//testcase), count(//failure))' "
                 "report/junit.xml"),
              "<b>&\"x51\n");
    ok("cp report/*-difference.png difference.png");
    EXPECT_EQ(load_png("difference.png").at(17, 2)[0], 255);
    EXPECT_LT(load_png("difference.png").at(16, 2)[0], 64);
}

TEST_F(Check, ThePrintedCommandAcceptsJustWhatFailed) {
    const std::string check = R"x(rayreel check --size 64x36 --golden "it's \$(g)" )x";
    const std::string changed = check + "--set 'fov=frame == 3 ? 50 : 66' --report r -- a.json";
    ok(check + "--set fov=66 a.json --update");
    const auto base = files_in("it's $(g)");
    const std::string said = fails(1, changed + " | tee said");
    EXPECT_THAT(said, HasSubstr("run:\n  rayreel check --size 64x36"));
    EXPECT_EQ(ok(R"(xmllint --html --xpath 'string((//pre)[2])' r/index.html 2>/dev/null)"),
              ok("tail -n 1 said | cut -c 3-"));
    ok(R"x(eval "$(tail -n 1 said)"; )x" + changed);
    for (const auto& [name, content] : files_in("it's $(g)"))
        EXPECT_EQ(content == base.at(name), name != "frame_00003.png") << name;
}

TEST_F(Check, TheCommandToAcceptIsForcedOnlyWhereItMustBeAndAbsentWhereItCannotHelp) {
    EXPECT_THAT(fails(1, "rayreel check a.json --size 48x27"),
                testing::EndsWith("size of 5 goldens (is --size right?):\n  rayreel check "
                                  "a.json --size 48x27 --update\n"));
    write(kGolden, "mine");
    EXPECT_THAT(fails(1, "rayreel check a.json | tee said"),
                testing::EndsWith("--update --force\n"));
    ok(R"x(eval "$(tail -n 1 said)"; rayreel check a.json)x");
    EXPECT_THAT(fails(1, "rayreel check a.json --shard 6/6"), testing::Not(HasSubstr("--update")));
}

TEST_F(Check, TheCommandToAcceptNamesTheProgramAsItWasTyped) {
    EXPECT_THAT(
        fails(1, R"x(ln -s "$(command -v rayreel)" mine; ./mine check a.json --set fov=70)x"),
        testing::EndsWith("\n  ./mine check a.json --set fov=70 --update\n"));
}

TEST_F(Check, TheReportGivesAVerdictAndShowsAGoldenOfAnotherSize) {
    ok("cp a.json b.json; rayreel check b.json --update --report r");
    EXPECT_THAT(read("r/index.html"), HasSubstr(">Passed: 1 scene</h1>"));
    fails(1, "mogrify -resize 48x27 golden/a/*3.png; rayreel check ?.json --report r");
    const std::string page = read("r/index.html");
    EXPECT_THAT(page, HasSubstr(">Failed: 1 of 2 scenes</h1>"));
    EXPECT_THAT(page, HasSubstr("9 passed, 1 failed"));
    EXPECT_THAT(page, HasSubstr(R"(width="48" height="27" src="a-00003-expected.png")"));
    EXPECT_THAT(page, HasSubstr(R"(width="96" height="54" src="a-00003-actual.png")"));
    EXPECT_EQ(ok("echo r/*.png"), "r/a-00003-actual.png r/a-00003-expected.png\n");
    EXPECT_EQ(load_png("r/a-00003-expected.png").format.width, 48);
}

TEST_F(Check, EachLinkOfTheReportShowsItsFailureAlone) {
    if (!has_browser()) GTEST_SKIP() << kNoBrowser;
    fails(1, "rayreel check a.json --set fov=50 --report r");
    EXPECT_EQ(after_sliding("r/index.html", 20, R"([...page.querySelectorAll("nav a")].map(link => {
        link.click();
        return [...page.querySelectorAll("h2")].filter(h => h.offsetHeight).map(h => h.textContent).join();
    }))"),
              Json({"a, frame 0", "a, frame 3", "a, frame 6", "a, frame 8", "a, frame 11"}));
}

TEST_F(Check, TheWipeAndItsSliderAgreeAfterBack) {
    if (!has_browser()) GTEST_SKIP() << kNoBrowser;
    fails(1, "rayreel check a.json --set fov=50 --report r");
    const Json seen = after_sliding("r/index.html", 20, R"(await (async () => {
        const loaded = () => new Promise(done => frames[0].frameElement.onload = () => setTimeout(done, 500));
        page.querySelector(".tiles a").click();
        await loaded();
        history.back();
        await loaded();
        const wipe = frames[0].document.querySelector(".wipe");
        return [wipe.querySelector("input").value + "%",
                frames[0].getComputedStyle(wipe).getPropertyValue("--split").trim()];
    })())");
    EXPECT_EQ(seen[0], seen[1]);
}

TEST_F(Check, ANameThatXmlCannotHoldStillGivesValidXml) {
    fails(1, R"(name=$'\xff\x01.json'; cp a.json "$name"; rayreel check "$name" --report report)");
    ok("xmllint --noout report/junit.xml");
}

TEST_F(Check, AReportReplacesOnlyAnEarlierReport) {
    fails(1, "rayreel check a.json --set maxDist=3 --report report");
    ok("echo mine >report/my-actual.png; rayreel check a.json --report report");
    EXPECT_EQ(ok("ls -A report"), "index.html\njunit.xml\nmy-actual.png\n");
    ok("sed -i s/passed/edited/ report/index.html");
    refuses(3, "rayreel check a.json --report report");
    ok("rayreel check a.json --report report --force");
}

}  // namespace
}  // namespace rayreel
