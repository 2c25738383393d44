#include <fmt/core.h>

#include "base/text.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

using Sweep = Sandbox;

double mean_luma(const Image& image) {
    double sum = 0;
    for (int y = 0; y < image.format.height; ++y) {
        for (int x = 0; x < image.format.width; ++x) {
            sum += 0.2126 * image.at(x, y)[0] + 0.7152 * image.at(x, y)[1] +
                   0.0722 * image.at(x, y)[2];
        }
    }
    return sum / image.format.width / image.format.height;
}

TEST_F(Sweep, KnowsItsTableWithoutASealWhateverTheCellsHold) {
    const std::string sweep =
        R"x(rayreel sweep a.json --frames 0 -o s --vary 'maxDist=min(3, 4),-t+5,"7"')x";
    ok(sweep + "; rm s/.sweep.csv.seal;" + sweep + " --set fov=50; rm s/.sweep.csv.seal");
    for (const std::string other : {"", "\"never closed"}) {
        write("s/sweep.csv", other);
        EXPECT_THAT(refuses(3, sweep), HasSubstr("sweep.csv"));
    }
}

TEST_F(Sweep, ThePageOffersNoMergeThatWouldReplaceAList) {
    ok(R"(rayreel sweep a.json --frames 0 -o s --set 'camera.path={"points": [[1.5, 1.5], [2.5, 1.5]]}' \
        --set noclip=true --vary 'camera.path.points[1]=[2,1.5]' --vary fov=50)");
    EXPECT_THAT(read("s/index.html"), HasSubstr(":50}}; at camera.path.points[1]: [2,1.5]</code>"));
}

TEST_F(Sweep, VariantsEqualRenderAndBrightnessRisesWithMaxDist) {
    ok("rayreel sweep $SOURCE/scenes/corridor.json --vary maxDist=3:12:1 --frames 450");
    const std::string table = read("out/corridor-sweep/sweep.csv");
    const auto rows = split(trim(table), '\n');
    ASSERT_EQ(rows.size(), 11);
    EXPECT_EQ(rows[0], "maxDist,folder,brightness");
    double darker = 0;
    for (int distance = 3; distance <= 12; ++distance) {
        ok(fmt::format(
            "rayreel render $SOURCE/scenes/corridor.json --set maxDist={0} --frames 450 -o s.png\n"
            "cmp s.png out/corridor-sweep/maxDist={0}/frame_00450.png",
            distance));
        EXPECT_TRUE(rows[distance - 2].starts_with(fmt::format("{0},maxDist={0},", distance)));
        const double brightness = std::stod(std::string(split(rows[distance - 2], ',')[2]));
        EXPECT_GT(brightness, std::exchange(darker, brightness));
    }
}

TEST_F(Sweep, BrightnessIsTheMeanLumaOfTheFramesAlsoWhenResumed) {
    const std::string sweep =
        "rayreel sweep a.json --size 97x54 --vary tint=#f84 --frames 0,11 -o s --json";
    const Json summary = json(sweep);
    const double expected = (mean_luma(load_png("s/tint=%23f84/frame_00000.png")) +
                             mean_luma(load_png("s/tint=%23f84/frame_00011.png"))) /
                            2;
    EXPECT_NEAR(summary["variants"][0]["brightness"].get<double>(), expected, 1e-9);
    const Json resumed = json(sweep + " --resume");
    EXPECT_EQ(resumed["skipped"], 2);
    EXPECT_EQ(resumed["variants"], summary["variants"]);
}

TEST_F(Sweep, TwoKeysMakeATableOnTheSheet) {
    ok("rayreel sweep a.json --frames 0 -o s --set wallScale=0.01 --vary ceiling=#f00,#0f0 --vary "
       "floor=#00a,#00b,#00c");
    const Image sheet = load_png("s/sheet.png");
    const auto corner_of = [&](Rgb colour) {
        for (int y = 0; y < sheet.format.height; ++y) {
            for (int x = 0; x < sheet.format.width; ++x) {
                if (sheet.at(x, y) == colour) return std::pair(x, y);
            }
        }
        return std::pair(-1, -1);
    };
    EXPECT_EQ(corner_of({255, 0, 0}).first, corner_of({0, 255, 0}).first);
    EXPECT_LT(corner_of({255, 0, 0}).second + 54, corner_of({0, 255, 0}).second);
    EXPECT_EQ(corner_of({0, 0, 0xaa}).second, corner_of({0, 0, 0xcc}).second);
    EXPECT_LT(corner_of({0, 0, 0xaa}).first + 2 * 96, corner_of({0, 0, 0xcc}).first);
}

TEST_F(Sweep, NoValueBecomesAFormulaOrLeavesTheFolder) {
    ok(R"(rayreel sweep a.json --frames 0 -o s --zip --vary 'description==1+1,@A1,../..' --vary 'angle=-5,-t,min(t,1)')");
    const std::string table = read("s/sweep.csv");
    EXPECT_THAT(table, HasSubstr("\n'=1+1,-5,\""));
    EXPECT_THAT(table, HasSubstr("\n'@A1,'-t,\""));
    EXPECT_THAT(table,
                HasSubstr("\n../..,\"min(t,1)\",\"description=..%2F..,angle=min%28t%2C1%29\","));
    EXPECT_EQ(ok("ls -A"), "a.json\ns\n");
}

TEST_F(Sweep, EveryVariantIsCheckedBeforeAnyIsRendered) {
    EXPECT_THAT(refuses(2, "rayreel sweep a.json --vary maxDist=3,0"),
                HasSubstr("maxDist=0: a.json: shading.maxDist"));
    EXPECT_THAT(refuses(2, "rayreel sweep a.json --vary x=1.5,0.5"), HasSubstr("inside the wall"));
    write("s/maxDist=4/frame_00001.png", "mine");
    refuses(3, "rayreel sweep a.json --vary maxDist=3,4 -o s");
}

TEST_F(Sweep, ReplacesItsOwnDocumentsAndNoOneElses) {
    const std::string sweep = "rayreel sweep a.json --vary maxDist=3,4 -o s";
    ok(sweep + ";" + sweep);
    for (const std::string name : {"sweep.csv", "sheet.png", "index.html"}) {
        ok("echo my notes >>s/" + name);
        EXPECT_THAT(refuses(3, sweep), HasSubstr(name));
        ok(sweep + " --force");
    }
}

TEST_F(Sweep, ThePagesSliderChoosesTheFrameAndTextStaysText) {
    if (!has_browser()) GTEST_SKIP() << kNoBrowser;
    ok(R"(cp a.json '<b>&"x.json'; rayreel sweep '<b>&"x.json' --vary 'description=<i>#%,?' --frames 1-11x5 -o s)");
    const Json seen = after_sliding("s/index.html", 2, R"({
        title: page.title, frame: page.querySelector("output").textContent,
        tags: page.querySelectorAll("i, h1 *").length, points: page.querySelectorAll("circle").length,
        images: [...page.images].map(image => image.naturalWidth + image.currentSrc.slice(-10))})");
    EXPECT_EQ(seen["title"], "<b>&\"x: a sweep of description");
    EXPECT_EQ(seen["frame"], "11");
    EXPECT_EQ(seen["tags"], 0);
    EXPECT_EQ(seen["points"], 2);
    EXPECT_EQ(seen["images"], Json({"96_00011.png", "96_00011.png"}));
}

}  // namespace
}  // namespace rayreel
