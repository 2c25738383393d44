#include <gtest/gtest.h>

#include "scene/scene_file.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

TEST(Sharing, VariantsShareOnlyWhatTheyLeaveAlone) {
    SceneFile file("a.json", R"({"map": ["...", "##.", "..."],
        "camera": {"path": {"points": [[0.5, 0.5], [0.5, 2.5]], "route": true}}})");
    const auto with = [&](const char* set) { return file.load(std::vector{scene_override(set)}); };
    const Scene plain = file.load();
    EXPECT_EQ(with("maxDist=3").stage.map, plain.stage.map);
    EXPECT_EQ(with("maxDist=3").motion.course, plain.motion.course);
    EXPECT_EQ(with("camera.path.duration=9").motion.course->seconds(), 9);
    EXPECT_LT(with("map.grid[1]=...").motion.course->seconds(), plain.motion.course->seconds());
    EXPECT_TRUE(plain.motion.course->crossings.empty());
    EXPECT_FALSE(with("camera.path.route=false").motion.course->crossings.empty());
}

TEST(LongLists, OnlyTheNamedListMayPassTheLimit) {
    std::string items = "0";
    for (int i = 0; i < 1'000'000; ++i) items += ",0";
    const std::string text = R"({"a": ["\"[", {}], /* [ */ "data": [)" + items + "]}";
    EXPECT_EQ(parse_json(text, "f", "data")["data"].size(), 1'000'001);
    EXPECT_EQ(error_of([&] { parse_json(text, "f"); }),
              "f: data: more items than the limit of 1000000");
}

}  // namespace
}  // namespace rayreel
