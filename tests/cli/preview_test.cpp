#include "support/pictures.hpp"
#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class Preview : public Sandbox {
protected:
    /// A wall stands from (3, 2) to (4, 3).
    static void write_scene(std::string_view camera) {
        write("p.json", fmt::format(R"({{"camera": {}, "output": {{"fps": 10}}, "map":
            ["#######", "#.....#", "#..#..#", "#.....#", "#######"]}})",
                                    camera));
    }

    /// On the plan, which is the left half.
    static int red_pixels() {
        const Image image = load_png("out/p-preview.png");
        EXPECT_GE(image.format.width, 800);
        int count = 0;
        for (int y = 0; y < 560; ++y) {
            for (int x = 0; x < image.format.width / 2; ++x)
                count += image.at(x, y)[0] > 200 && image.at(x, y)[1] < 100 ? 1 : 0;
        }
        return count;
    }
};

TEST_F(Preview, MarksEveryCollisionAndNamesThePointsAtFault) {
    write_scene(R"({"path": {"smooth": false, "points":
        [[1.5, 1.5], [1.5, 2.5], [5.5, 2.5], [5.5, 1.5], [3.5, 1.5], [3.5, 2.2]]}})");
    EXPECT_THAT(refuses(2, "rayreel render p.json"), HasSubstr("rayreel preview"));
    const std::string text = ok("rayreel preview p.json");
    EXPECT_THAT(text, HasSubstr("2 collisions"));
    EXPECT_THAT(text, HasSubstr("between points 1 and 2"));
    EXPECT_THAT(text, HasSubstr("point 5 is in a wall"));
    EXPECT_GT(red_pixels(), 100);
    ok("rayreel preview p.json --set noclip=true");
    EXPECT_EQ(red_pixels(), 0);
}

TEST_F(Preview, NumbersKeyframes) {
    write_scene(R"({"y": 2.5, "x": [{"t": 0, "value": 1.5}, {"t": 1, "value": 2.5},
        {"t": 2, "value": 5.5}]})");
    EXPECT_THAT(ok("rayreel preview p.json"), HasSubstr("between keys x1 and x2"));
}

TEST_F(Preview, ShowsARouteThatEndsInAWall) {
    write_scene(R"({"path": {"route": true, "points": [[1.5, 1.5], [3.5, 2.5]]}})");
    EXPECT_THAT(ok("rayreel preview p.json"), HasSubstr("point 1 is in a wall"));
}

TEST_F(Preview, RefusesOtherFaultsAndOthersFiles) {
    write("mine.png", "a drawing");
    refuses(3, "rayreel preview a.json -o mine.png");
    refuses(2, "rayreel preview a.json -o a.jpg");
    refuses(2, "rayreel preview a.json --set fov=500*t");
    ok("rayreel preview a.json -o mine.png --force && rayreel preview a.json -o mine.png");
    EXPECT_GE(load_png("mine.png").format.width, 800);
}

}  // namespace
}  // namespace rayreel
