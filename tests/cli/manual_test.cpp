#include "base/text.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

/// A sandbox that looks like the checkout.
class Manual : public Sandbox {
protected:
    void SetUp() override {
        Sandbox::SetUp();
        std::filesystem::create_directory_symlink(RAYREEL_SOURCE_DIR "/scenes", "scenes");
        std::filesystem::create_directory_symlink(RAYREEL_BINARY_DIR, "build");
    }

    static std::vector<Path> pages() {
        std::vector<Path> pages{RAYREEL_SOURCE_DIR "/README.md",
                                RAYREEL_SOURCE_DIR "/CHANGELOG.md"};
        for (const auto& file : std::filesystem::directory_iterator(RAYREEL_SOURCE_DIR "/docs")) {
            if (file.path().extension() == ".md") pages.push_back(file);
        }
        return pages;
    }

    /// What stands between each `opening` in `text` and the next `closing`.
    static std::vector<std::string> between(const std::string& text, const std::string& opening,
                                            const std::string& closing) {
        std::vector<std::string> parts;
        for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
            at += opening.size();
            parts.push_back(text.substr(at, text.find(closing, at) - at));
        }
        return parts;
    }

    static std::vector<std::string> examples(const std::string& language) {
        std::string all;
        for (const Path& page : pages()) all += read(page);
        std::vector<std::string> found = between(all, "```" + language + '\n', "```");
        EXPECT_GE(found.size(), 4);
        return found;
    }
};

// Examples that build or install rayreel are marked "bash", and are not run.
TEST_F(Manual, ItsCommandsRun) {
    for (const std::string& script : examples("sh")) ok("rm -rf golden out\n" + script);
}

TEST_F(Manual, ItsScenesRender) {
    for (const std::string& scene : examples("json")) {
        write("b.json", scene);
        EXPECT_GT(json("rayreel render b.json --size 64x36 --json")["frames"], 0);
    }
}

TEST_F(Manual, ItsPointCloudLiesInTheMap) {
    const std::string page = read(RAYREEL_SOURCE_DIR "/docs/data.md");
    write("cloud.py", between(page, "```python\n", "```").at(0));
    write("b.json",
          R"({"map": ["######", "#....#", "#....#", "######"], "shading": {"floor": "#123"},
        "camera": {"x": 2.2, "y": 1.7, "angle": "360 * progress"},
        "output": {"width": 32, "height": 24, "frames": 8}})");
    write("measure.py", R"(import numpy as np
cloud = np.loadtxt("cloud.ply", skiprows=10)
off = np.abs(cloud[:, :3] - [3, -2, 0.5]) - [2, 1, 0.5]
floor = (cloud[:, 3:] == [17, 34, 51]).all(axis=1)
print([len(cloud), float(np.abs(off.max(axis=1)).max()), float(cloud[floor, 2].max())]))");
    const Json measured = json(
        "rayreel render b.json --passes colour,depth,poses --set columnWidth=1 -o dataset -q\n"
        "/usr/bin/python3 cloud.py; /usr/bin/python3 measure.py");
    EXPECT_EQ(measured[0], 32 * 24 * 8);
    EXPECT_LT(measured[1], 0.001) << "from the room's sides";
    EXPECT_LT(measured[2], 0.001) << "the height of points with the floor's colour";
    ok("rm -r dataset\n" + between(page, "```sh\n", "```").at(0) + "/usr/bin/python3 cloud.py");
}

TEST_F(Manual, ItsLinksLeadSomewhere) {
    for (const Path& page : pages()) {
        for (const std::string& link : between(read(page), "](", ")")) {
            if (link.starts_with("https://")) continue;
            EXPECT_TRUE(exists(page.parent_path() / split(link, '#')[0])) << page << link;
        }
    }
}

TEST_F(Manual, EachHelpFitsAScreenAndEndsWithAnExampleThatRuns) {
    const std::string man_page =
        replace_all(read(RAYREEL_SOURCE_DIR "/docs/rayreel.1"), "\\-", "-");
    ok("rayreel check scenes/*.json --update");
    for (const std::string command :
         {"", "render", "check", "sweep", "preview", "info", "schema"}) {
        const std::string help = ok("rayreel " + command + " --help");
        const auto lines = split(trim(help), '\n');
        EXPECT_LE(lines.size(), 24) << command;
        for (const std::string_view line : lines) EXPECT_LE(line.size(), 80) << line;
        for (const std::string& option : between(help, "--", " "))
            EXPECT_THAT(man_page, HasSubstr("--" + option.substr(0, option.find('\n'))));
        ok(std::string(lines.back()));
    }
}

}  // namespace
}  // namespace rayreel
