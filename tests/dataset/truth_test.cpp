#include <fmt/format.h>
#include <png.h>

#include <cmath>
#include <set>

#include "base/vec2.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"
#include "support/tiny_wad.hpp"

namespace rayreel {
namespace {

using Triple = std::array<double, 3>;

double dot3(Triple a, Triple b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Triple cross3(Triple a, Triple b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

/// A pixel's ray in the map's coordinates. One step along it is one unit of depth.
struct PixelRay {
    Triple eye;
    Triple step;
    /// A pixel's longer side at depth 1.
    double spread;
};

/// A rectangle in space.
struct Slab {
    std::string label;
    Triple corner;
    Triple across;
    Triple up;
    /// How many pixels its rim may be off.
    double slack = 0.02;

    /// With the rim moved out by `growth` times the slack. Infinite for a miss.
    double depth_on(const PixelRay& ray, int growth) const {
        const Triple normal = cross3(across, up);
        const double depth =
            (dot3(corner, normal) - dot3(ray.eye, normal)) / dot3(ray.step, normal);
        const auto spans = [&](Triple side) {
            const double size = std::sqrt(dot3(side, side));
            const double at =
                (dot3(ray.eye, side) + depth * dot3(ray.step, side) - dot3(corner, side)) / size;
            return std::abs(at - size / 2) <= size / 2 + growth * slack * ray.spread * depth;
        };
        return depth > 0 && spans(across) && spans(up) ? depth : HUGE_VAL;
    }
};

std::vector<std::uint16_t> levels_in(const std::string& path) {
    png_image image{.version = PNG_IMAGE_VERSION};
    EXPECT_NE(png_image_begin_read_from_file(&image, path.c_str()), 0) << path;
    EXPECT_EQ(image.format, PNG_FORMAT_LINEAR_Y);
    std::vector<std::uint16_t> levels(PNG_IMAGE_SIZE(image) / 2);
    EXPECT_NE(png_image_finish_read(&image, nullptr, levels.data(), 0, nullptr), 0);
    return levels;
}

/// Holds depth and labels against a world of rectangles, knowing the cameras only from
/// transforms.json.
class Truth : public Sandbox {
protected:
    void wall(const std::string& name, Vec2 a, Vec2 b, double low, double high) {
        slabs.push_back(
            {"wall " + name, {a.x, a.y, low}, {b.x - a.x, b.y - a.y, 0}, {0, 0, high - low}});
    }

    void plane(const std::string& label, Vec2 a, Vec2 b, double z) {
        slabs.push_back({label, {a.x, a.y, z}, {b.x - a.x, 0, 0}, {0, b.y - a.y, 0}});
    }

    void box(const std::string& name, Vec2 a, Vec2 b, double low, double high) {
        for (const Vec2 corner : {Vec2{a.x, b.y}, Vec2{b.x, a.y}}) {
            wall(name, a, corner, low, high);
            wall(name, b, corner, low, high);
        }
    }

    /// Writes b.json, in which the camera turns round in 7 × 5 cells with `middle` as their middle
    /// row, and adds the outer walls and the floor.
    void room(const std::string& middle, const char* patch) {
        Json scene = Json::parse(R"({"preset": "natural",
            "camera": {"x": 1.63, "y": "1.41 + 0.2 * progress", "angle": "7 + 300 * progress"},
            "shading": {"floor": "#123", "ceiling": "#456"},
            "output": {"width": 61, "height": 40, "frames": 6}})");
        scene["map"]["grid"] = {"#######", "#.....#", middle, "#.....#", "#######"};
        scene.merge_patch(Json::parse(patch));
        write("b.json", scene.dump());
        box("#", {1, 1}, {6, 4}, 0, scene["map"].value("wallHeight", 1.0));
        plane("floor #112233", {1, 1}, {6, 4}, 0);
    }

    /// `y_sign` is 1 where the map's y is up. Returns the labels that show.
    std::set<std::string> verify(const std::string& options = "", double y_sign = -1) const {
        ok("rayreel render b.json -o set --passes depth,labels,poses " + options);
        const Json cameras = Json::parse(read("set/transforms.json"));
        const Json table = Json::parse(read("set/labels.json"));
        const int width = cameras["w"];
        const double unit = cameras["depth_unit_scale_factor"];
        std::set<std::string> seen;
        for (int number = 0; const Json& frame : cameras["frames"]) {
            const auto depths = levels_in("set/" + frame["depth_file_path"].get<std::string>());
            const auto ids = levels_in(fmt::format("set/label_{:05}.png", number++));
            EXPECT_EQ(depths.size(), width * cameras["h"].get<int>());
            const Lens lens(frame, y_sign);
            const std::vector<Slab> world = with_sprites(lens);
            for (int i = 0; i < std::ssize(depths); ++i) {
                const Json& entry = table.at(std::to_string(ids.at(i)));
                const std::string label =
                    entry["kind"].get<std::string>() + ' ' + entry["name"].get<std::string>();
                seen.insert(label);
                if (agrees(world, lens.ray(i % width, i / width), label, depths[i] * unit, unit))
                    continue;
                ADD_FAILURE() << fmt::format("{}: frame {} ({}, {}) has {} at {}", options,
                                             number - 1, i % width, i / width, label,
                                             depths[i] * unit);
                break;
            }
        }
        return seen;
    }

    struct Square {
        std::string name;
        Triple foot;
        double size;
    };

    std::vector<Slab> slabs;
    std::vector<Square> sprites;

private:
    struct Lens {
        Lens(const Json& frame, double y_sign)
            : matrix(frame["transform_matrix"].get<decltype(matrix)>()),
              focal{frame["fl_x"], frame["fl_y"]},
              centre{frame["cx"], frame["cy"]} {
            for (double& value : matrix[1]) value *= y_sign;
        }

        PixelRay ray(int x, int y) const {
            const Triple local{(x + 0.5 - centre.x) / focal.x, (centre.y - y - 0.5) / focal.y, -1};
            PixelRay ray{.spread = 1 / std::min(focal.x, focal.y)};
            for (int i = 0; i < 3; ++i) {
                ray.eye[i] = matrix[i][3];
                ray.step[i] = dot3({matrix[i][0], matrix[i][1], matrix[i][2]}, local);
            }
            return ray;
        }

        std::array<std::array<double, 4>, 4> matrix;
        Vec2 focal;
        Vec2 centre;
    };

    std::vector<Slab> with_sprites(const Lens& lens) const {
        std::vector<Slab> world = slabs;
        for (const auto& [name, foot, size] : sprites) {
            const Triple across{lens.matrix[0][0] * size, lens.matrix[1][0] * size, 0};
            world.push_back({"sprite " + name,
                             {foot[0] - across[0] / 2, foot[1] - across[1] / 2, foot[2]},
                             across,
                             {0, 0, size},
                             1});
        }
        return world;
    }

    /// Whether the depth lies on a slab with that label, and no other hides it.
    static bool agrees(const std::vector<Slab>& world, const PixelRay& ray,
                       const std::string& label, double depth, double unit) {
        const double rounding = unit * 0.501;
        if (label == "sky sky") {
            // Unless the ray meets nothing, it first meets a slab of sky.
            double nearest = HUGE_VAL;
            double sky = HUGE_VAL;
            for (const Slab& slab : world) {
                nearest = std::min(nearest, slab.depth_on(ray, -1));
                if (slab.label == label) sky = std::min(sky, slab.depth_on(ray, 1));
            }
            return depth == 0 && sky <= nearest;
        }
        bool lies_on_one = false;
        for (const Slab& slab : world) {
            if (slab.depth_on(ray, -1) < depth - rounding) return false;
            if (slab.label == label && std::abs(slab.depth_on(ray, 1) - depth) <= rounding)
                lies_on_one = true;
        }
        return lies_on_one;
    }
};

using testing::IsSupersetOf;

TEST_F(Truth, OfAGridThroughAnyLens) {
    room("#..AB.#", R"({"map": {"legend": {"A": "#c00", "B": "#c00"}}})");
    plane("ceiling #445566", {1, 1}, {6, 4}, 1);
    box("A", {3, 2}, {4, 3}, 0, 1);
    box("B", {4, 2}, {5, 3}, 0, 1);
    for (const char* options :
         {"", "--set horizon=0.31 --set eyeHeight=0.8", "--set 'fov=40+70*progress'",
          "--set columnWidth=7 --set samples=3", "--set wallScale=0.7 --set depthScale=5000",
          "--view split", "--encoder stb"}) {
        EXPECT_THAT(verify(options), IsSupersetOf({"wall A", "wall B", "wall #", "floor #112233",
                                                   "ceiling #445566"}));
    }
    verify("--set map.yAxis=up", 1);
}

TEST_F(Truth, OfLinedefsAndSprites) {
    save_png("red.png", 8, 8, [](int, int) { return Rgb::from_bits(0xff0000ff); });
    room("#.....#",
         R"({"map": {"linedefs": [{"start": [3, 1.2], "end": [4.5, 2.1], "surface": "#0f0"},
            {"start": [1.2, 3], "end": [2, 3.5], "surface": {"texture": "red.png"}}]},
        "sprites": [{"x": 3, "y": 2.4, "size": 0.5, "texture": "red.png"},
                    {"x": 4, "y": 3.2, "z": 0.2, "size": 0.7, "texture": "red.png"}]})");
    plane("ceiling #445566", {1, 1}, {6, 4}, 1);
    wall("#00ff00", {3, 1.2}, {4.5, 2.1}, 0, 1);
    wall("red.png", {1.2, 3}, {2, 3.5}, 0, 1);
    sprites = {{"sprites[0]: red.png", {3, 2.4, 0}, 0.5},
               {"sprites[1]: red.png", {4, 3.2, 0.2}, 0.7}};
    EXPECT_THAT(verify("--set columnWidth=3"),
                IsSupersetOf({"wall #00ff00", "wall red.png", "sprite sprites[0]: red.png",
                              "sprite sprites[1]: red.png"}));
    verify("--set map.yAxis=up --set horizon=0.7", 1);
}

TEST_F(Truth, OfHeights) {
    room("#..st.#", R"({"map": {"wallHeight": 2, "legend": {
        "s": {"floorHeight": 0.3, "ceilingHeight": 1.5}, "t": {"floorHeight": 0.3, "ceilingHeight": 1.5}}}})");
    plane("ceiling #445566", {1, 1}, {6, 4}, 2);
    for (const auto& [name, x] : {std::pair<std::string, double>{"s", 3}, {"t", 4}}) {
        box(name, {x, 2}, {x + 1, 3}, 0, 0.3);
        box(name, {x, 2}, {x + 1, 3}, 1.5, 2);
        plane("floor " + name, {x, 2}, {x + 1, 3}, 0.3);
        plane("ceiling " + name, {x, 2}, {x + 1, 3}, 1.5);
    }
    EXPECT_THAT(verify("--set fov=100"),
                IsSupersetOf({"wall s", "wall t", "floor s", "floor t", "ceiling s", "ceiling t"}));
}

TEST_F(Truth, OfWallsSeenFromTheSky) {
    room("#..A..#",
         R"({"map": {"outside": "open", "legend": {"A": "#c00"}}, "shading": {"ceiling": "sky"},
        "camera": {"z": 1.7, "horizon": 0.1, "fov": 100}, "output": {"depthScale": 100}})");
    plane("floor #112233", {-1e4, -1e4}, {1e4, 1e4}, 0);
    box("A", {3, 2}, {4, 3}, 0, 1);
    plane("floor A", {3, 2}, {4, 3}, 1);
    box("#", {0, 0}, {7, 5}, 0, 1);
    for (const double y : {0, 4}) plane("floor #", {0, y}, {7, y + 1}, 1);
    for (const double x : {0, 6}) plane("floor #", {x, 0}, {x + 1, 5}, 1);
    EXPECT_THAT(verify(), IsSupersetOf({"sky sky", "floor A", "wall A", "floor #"}));
}

TEST_F(Truth, OfADoomLevel) {
    using namespace tiny_wad;
    Lumps lumps = game();
    lump(lumps, "SECTORS") = sector(0, 128) + sector(16, 80);
    lump(lumps, "THINGS") += words({200, 60, 0, 2035, 7});
    lumps.insert(lumps.end(), {{"S_START", ""},
                               {"BAR1A0", block(9, 24, 24, 12, 24)},
                               {"BAR1B0", block(9, 24, 24, 12, 24)},
                               {"S_END", ""}});
    write("a.wad", file("IWAD", lumps));
    write("b.json", R"({"preset": "doom", "map": {"file": "a.wad"},
        "camera": {"x": 20, "y": 51, "angle": "3 + 300 * progress", "stretch": 1},
        "output": {"width": 64, "height": 48, "frames": 5}})");
    box("PLAIN", {0, 0}, {256, 128}, 0, 128);
    wall("ROWS", {128, 0}, {128, 128}, 0, 16);
    wall("ROWS", {128, 0}, {128, 128}, 80, 128);
    plane("ceiling ROOF", {0, 0}, {128, 128}, 128);
    plane("ceiling ROOF", {128, 0}, {256, 128}, 80);
    plane("floor FLOOR", {128, 0}, {256, 128}, 16);
    plane("floor FLOOR", {0, 0}, {128, 128}, 0);
    sprites = {{"BAR1", {200, 60, 16}, 24}};
    EXPECT_THAT(verify("", 1), IsSupersetOf({"wall PLAIN", "wall ROWS", "floor FLOOR",
                                             "ceiling ROOF", "sprite BAR1"}));
    EXPECT_EQ(Json::parse(read("set/transforms.json"))["depth_unit_scale_factor"], 0.01);

    // The west room's floor becomes sky.
    lump(lumps, "SECTORS").replace(4, 8, name("F_SKY1"));
    write("a.wad", file("IWAD", lumps));
    slabs.back().label = "sky sky";
    EXPECT_THAT(verify("", 1), testing::Contains("sky sky"));
}

}  // namespace
}  // namespace rayreel
