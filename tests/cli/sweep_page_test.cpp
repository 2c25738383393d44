#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class SweepPage : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        if (!has_browser()) GTEST_SKIP() << kNoBrowser;
    }

    /// What the JavaScript `body` returns from the page of a sweep, with its slider at `position`.
    Json seen(const std::string& options, int position, const std::string& body) const {
        ok("rayreel sweep a.json -o s " + options);
        return after_sliding("s/index.html", position, R"(await (async () => {
            const all = selector => [...page.querySelectorAll(selector)];
            const texts = selector => all(selector).map(element => element.textContent);
            const resize = (width, height) => {
                Object.assign(frames[0].frameElement, {width, height});
                frames[0].dispatchEvent(new Event("resize"));
            };)" + body + "})()");
    }
};

TEST_F(SweepPage, MarksTheScenesOwnValueAndSaysHowToUseAnother) {
    const Json page =
        seen(R"x(--frames 3 --vary 'maxDist=9.0,min(t+1, 2)' --vary tint=#fff,#f00)x", 0, R"(
        return {own: texts(".own b"), code: texts("figure:last-child code"),
                controls: all("input, #play").map(control => control.offsetWidth)};)");
    EXPECT_EQ(page["own"], Json({"maxDist=9.0, tint=#fff"}));
    EXPECT_EQ(page["controls"], Json({0, 0}));
    write("patch.json", page["code"][1].get<std::string>());
    Json scene = Json::parse(read("a.json"));
    scene.merge_patch(Json::parse(read("patch.json")));
    write("b/a.json", scene.dump());
    ok("rayreel render a.json --frames 3 -o set.png " + page["code"][0].get<std::string>() + R"(
        rayreel render b/a.json --frames 3 -o json.png
        for made in set json; do compare -metric AE $made.png s/*min*f00/frame_00003.png null:; done)");
}

TEST_F(SweepPage, PlaysEnlargesAndHidesAVariantThatHasEnded) {
    const Json page = seen("--vary frames=3,12", 5, R"(
        const shown = all("img").map(image => frames[0].getComputedStyle(image).visibility);
        const small = all("img")[1].offsetWidth;
        all(".picture")[1].click();
        const growth = all("img")[1].offsetWidth / small;
        all("#play")[0].click();
        const played = new Set();
        for (let tick = 0; tick < 20; ++tick) {
            await new Promise(done => setTimeout(done, 50));
            played.add(texts("output")[0]);
        }
        return {shown, growth, played: played.size};)");
    EXPECT_EQ(page["shown"], Json({"hidden", "visible"}));
    EXPECT_GT(page["growth"], 3);
    EXPECT_GT(page["played"], 1);
}

TEST_F(SweepPage, StaysLegibleAndLoadsOnlyWhatIsInSightInANarrowWindow) {
    const Json page =
        seen("--frames 0,1 --vary maxDist=1.000001:10.000001:1 --vary fov=50:120:10", 0, R"(
        resize(400, 600);
        all("input")[0].value = 1;
        all("input")[0].dispatchEvent(new Event("input"));
        const ticks = all(".tick").filter(tick => tick.style.visibility != "hidden")
                                  .map(tick => tick.getBoundingClientRect());
        return {loaded: all("img[src$='00001.png']").length, picture: all("img")[0].offsetWidth,
                width: page.documentElement.scrollWidth, legend: texts("li"), ticks: ticks.length,
                overprints: ticks.slice(1).some((tick, i) => tick.left < ticks[i].right),
                colours: new Set(all(".plot g").map(line => line.getAttribute("stroke"))).size};)");
    EXPECT_GT(page["loaded"], 0);
    EXPECT_LT(page["loaded"], 10);
    EXPECT_GT(page["picture"], 150);
    EXPECT_LE(page["width"], 400);
    EXPECT_EQ(page["legend"][0], "fov=50");
    EXPECT_EQ(page["legend"][7], "fov=120");
    EXPECT_GT(page["ticks"], 1);
    EXPECT_EQ(page["overprints"], false);
    EXPECT_EQ(page["colours"], 8);
}

}  // namespace
}  // namespace rayreel
