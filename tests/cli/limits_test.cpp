#include "support/sandbox.hpp"

namespace rayreel {
namespace {

class Limits : public Sandbox {
protected:
    /// The sanitizers reserve terabytes of address space.
    std::string refusal(const std::string& command) const {
#ifdef RAYREEL_SANITIZED
        return fails(2, command);
#else
        return fails(2, "ulimit -v 1000000; " + command);
#endif
    }

    static std::string repeated(const std::string& item, int count) {
        std::string list = item;
        for (int i = 1; i < count; ++i) list.append(",").append(item);
        return list;
    }

    std::string map_refusal(const std::string& map) const {
        write("big.json", R"({"camera": {"x": 0, "y": 0}, "map": )" + map + "}");
        return refusal("rayreel render big.json");
    }
};

TEST_F(Limits, OptionsPastALimitAreRefused) {
    EXPECT_THAT(refusal("rayreel render a.json --size 16385x1"), HasSubstr("from 1 to 16384"));
    EXPECT_THAT(refusal("rayreel render a.json --set frames=10000001"),
                HasSubstr("from 1 to 10000000"));
    EXPECT_THAT(refusal("rayreel render a.json --set duration=1e300"),
                HasSubstr("from 1 to 10000000"));
    EXPECT_THAT(refusal("rayreel render a.json --set x=1000001"), HasSubstr("to 1000000"));
    EXPECT_THAT(refusal("rayreel sweep a.json --vary maxDist=1:1e15:1"), HasSubstr("10000"));
    EXPECT_THAT(refusal("rayreel sweep a.json --vary maxDist=1:101:1 --vary fov=1:100:1"),
                HasSubstr("10000"));
    EXPECT_FALSE(std::filesystem::exists("out"));
}

TEST_F(Limits, FilesPastALimitAreRefused) {
    EXPECT_THAT(refusal("truncate -s 257M huge; rayreel render huge"),
                HasSubstr("limit of 256 MiB"));
    EXPECT_THAT(refusal("rayreel render a.json --set map=huge"),
                HasSubstr("map.file: huge: larger than"));
    EXPECT_THAT(map_refusal(std::string(1'000'000, '[')), HasSubstr("limit of 64"));
    EXPECT_THAT(map_refusal("[" + repeated(R"("#")", 8193) + "]"),
                HasSubstr("more rows than the limit of 8192"));
    EXPECT_THAT(map_refusal("[[" + repeated("1", 8193) + "]]"),
                HasSubstr("more columns than the limit of 8192"));
    ok("seq -f %g,1 8193 >tall.csv");
    EXPECT_THAT(map_refusal(R"("tall.csv")"), HasSubstr("more rows than the limit of 8192"));
    write("wide.csv", repeated("1", 8193));
    EXPECT_THAT(map_refusal(R"("wide.csv")"), HasSubstr("more columns than the limit of 8192"));
    write("wider.csv", repeated("1", 40'000'000) + "\n1,1\n");
    EXPECT_THAT(map_refusal(R"("wider.csv")"), HasSubstr("more columns than the limit of 8192"));
    const std::string layer =
        R"({"type": "tilelayer", "name": "walls", "width": 8192, "height": 8192})";
    write("bomb.tmj",
          R"({"tilewidth": 1, "tileheight": 1, "layers": [)" + repeated(layer, 2) + "]}");
    EXPECT_THAT(map_refusal(R"("bomb.tmj")"), HasSubstr("limit of 256 MiB"));
}

TEST_F(Limits, TooManyLinedefsAreRefused) {
    const std::string linedef =
        R"({"start":{"x":0,"y":1},"end":{"x":1,"y":1},"surface":{"texture":"a"}})";
    EXPECT_THAT(map_refusal(R"({"linedefs": [)" + repeated(linedef, 1'000'001) + "]}"),
                HasSubstr("map.linedefs: more items than the limit of 1000000"));
    const std::string polygon = R"({"points": [)" + repeated("[0,1],[1,1]", 500) + "]}";
    EXPECT_THAT(map_refusal(R"({"polygons": [)" + repeated(polygon, 1001) + "]}"),
                HasSubstr("more linedefs than the limit of 1000000"));
}

}  // namespace
}  // namespace rayreel
