#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <vector>

namespace {

TEST(Layering, EachFolderIncludesOnlyThoseBelowIt) {
    const std::vector<std::string> layers{
        "base",  "image",  "schema", "codec",   "report", "world", "render", "motion",  "mapfile",
        "scene", "output", "batch",  "dataset", "video",  "sweep", "check",  "preview", "cli"};
    const auto height_of = [&](const std::string& folder) {
        const auto layer = std::ranges::find(layers, folder);
        EXPECT_NE(layer, layers.end()) << folder;
        return layer - layers.begin();
    };
    const std::string directive = "#include \"";
    int includes = 0;
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(RAYREEL_SOURCE_DIR "/src")) {
        if (!file.is_regular_file()) continue;
        std::ifstream text(file.path());
        for (std::string line; std::getline(text, line);) {
            if (!line.starts_with(directive)) continue;
            ++includes;
            EXPECT_LE(height_of(line.substr(directive.size(), line.find('/') - directive.size())),
                      height_of(*file.path().lexically_relative(RAYREEL_SOURCE_DIR "/src").begin()))
                << file.path() << ": " << line;
        }
    }
    EXPECT_GT(includes, 100);
}

}  // namespace
