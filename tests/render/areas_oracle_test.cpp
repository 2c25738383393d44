#include <algorithm>
#include <random>

#include "render/renderer.hpp"
#include "support/oracle.hpp"
#include "support/pictures.hpp"
#include "support/sandbox.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

using plain::World;

constexpr int kWorlds = 40;

/// What a random world holds.
struct Mix {
    bool grid = false;
    int outlines = 0;
    int lines = 0;
    bool sky = false;
    /// Whole coordinates, and a view whose rays pass through them.
    bool lattice = false;
    bool cutouts = false;
    int first_seed = 0;
};

class WorldMaker {
public:
    WorldMaker(Mix mix, int seed) : mix_(mix), random_(seed) {}

    World make() {
        World world;
        do {
            world = any_map();
            aim(world);
        } while (!plain::is_eye_free(world));
        world.is_exponential = one_in(2);
        world.fogs_planes = one_in(2);
        world.blends_edges = one_in(2);
        // Pixels on edges are not judged among cutouts, so there must be many others.
        if (mix_.cutouts) world.height = 96;
        return world;
    }

private:
    static constexpr int kSide = 6;

    int below(int count) { return static_cast<int>(random_() % count); }
    bool one_in(int count) { return below(count) == 0; }
    double real(double low, double high) { return std::lerp(low, high, below(1'000'003) / 1e6); }
    plain::Colour colour() { return {below(256) * 1.0, below(256) * 1.0, below(256) * 1.0}; }

    plain::Point point() {
        if (mix_.lattice) return {below(kSide + 1) * 1.0, below(kSide + 1) * 1.0};
        return {real(0, kSide), real(0, kSide)};
    }

    plain::Room room() {
        plain::Room room{(below(6) - 2) / 4.0, 0, 1, colour(), colour(), std::nullopt};
        room.ceiling = room.floor + below(10) / 4.0;
        if (one_in(2)) room.light = real(0.3, 1.5);
        if (!one_in(3)) room.wall = colour();
        room.is_sky = mix_.sky && one_in(2);
        room.is_door = !room.is_sky && one_in(5);
        return room;
    }

    /// A rectangle, a triangle or a dart, either way round.
    std::vector<plain::Point> shape() {
        while (true) {
            const plain::Point a = point();
            const plain::Point b = point();
            const plain::Point c = point();
            if (a.x != b.x && a.y != b.y && one_in(3)) return {a, {a.x, b.y}, b, {b.x, a.y}};
            if ((b.x - a.x) * (c.y - a.y) == (b.y - a.y) * (c.x - a.x)) continue;
            if (one_in(2)) return {a, b, c};
            return {a, b, c, {(a.x + 2 * b.x + c.x) / 4, (a.y + 2 * b.y + c.y) / 4}};
        }
    }

    void add_grid(World& world) {
        world.rows.assign(kSide - 1, std::string(kSide, '.'));
        for (std::string& row : world.rows) {
            for (char& cell : row) cell = std::string_view("....#Waabbcd")[below(12)];
        }
        for (const char symbol : {'a', 'b', 'c', 'd'}) {
            world.rows[symbol - 'a'][below(kSide)] = symbol;
            world.legend[symbol] = room();
        }
        world.is_open_outside = one_in(2);
    }

    int opacity() { return mix_.cutouts && !one_in(3) ? 128 : 255; }

    World any_map() {
        World world;
        world.default_room = {0, one_in(2) ? 1 : 1.5, 1, colour(), colour(), std::nullopt};
        world.default_room.is_sky = mix_.sky && !one_in(3);
        world.is_y_up = one_in(2);
        world.door_share = below(4) / 3.0;
        if (mix_.grid) add_grid(world);
        for (int i = 0; i < mix_.outlines; ++i) world.outlines.push_back({shape(), room()});
        for (int i = 0; i < mix_.lines; ++i) {
            const std::vector<plain::Point> ends = shape();
            if (!mix_.lattice || i == 0)
                world.lines.push_back({ends[0], ends[1], colour(), opacity()});
        }
        for (int i = 0; mix_.cutouts && i < 6; ++i) {
            const plain::Sprite sprite{point(), real(0.4, 1.2), one_in(4) ? 2.1 : below(3) * 0.2,
                                       colour(), opacity()};
            if (mix_.sky || !plain::is_in_a_wall(world, sprite.at)) world.sprites.push_back(sprite);
        }
        return world;
    }

    void aim(World& world) {
        world.eye = point();
        if (mix_.lattice && one_in(2)) world.eye.x += 0.5;
        if (mix_.lattice && one_in(2)) world.eye.y += 0.5;
        world.eye_z = real(-0.3, mix_.sky && one_in(2) ? 4 : 1.5);
        const double inwards = std::atan2(3 - world.eye.y, 3 - world.eye.x) * 57;
        world.angle = mix_.lattice ? 45 * below(8) : inwards + real(-60, 60);
        world.fov = mix_.lattice ? 90 : real(50, 120);
        world.horizon = world.eye_z > 2 ? real(-0.1, 0.4) : real(0.3, 0.7);
    }

    Mix mix_;
    std::mt19937 random_;
};

/// Writes a plain world as a scene, with colours or with textures of one colour.
class SceneWriter {
public:
    explicit SceneWriter(bool is_textured) : is_textured_(is_textured) {}

    Json scene(const World& world) const {
        Json sprites = Json::array();
        for (const plain::Sprite& sprite : world.sprites) {
            sprites.push_back({{"x", sprite.at.x},
                               {"y", sprite.at.y},
                               {"z", sprite.z},
                               {"size", sprite.size},
                               {"texture", texture(sprite.colour, sprite.opacity)}});
        }
        return {{"map", map(world)},
                {"sprites", sprites},
                {"camera",
                 {{"x", world.eye.x},
                  {"y", world.eye.y},
                  {"z", world.eye_z},
                  {"angle", world.angle},
                  {"fov", world.fov},
                  {"horizon", world.horizon},
                  {"wallScale", world.wall_scale},
                  {"noclip", true}}},
                {"shading",
                 {{"floor", surface(world.default_room.floor_colour)},
                  {"ceiling", ceiling(world.default_room)},
                  {"sky", hex(world.sky)},
                  {"tint", hex(world.tint)},
                  {"fog", hex(world.fog)},
                  {"maxDist", world.max_dist},
                  {"sideShade", world.side_shade},
                  {"ambient", world.ambient},
                  {"gain", world.gain},
                  {"minLevel", world.min_level},
                  {"maxLevel", world.max_level},
                  {"falloff", world.is_exponential ? "exponential" : "linear"},
                  {"fogPlanes", world.fogs_planes}}},
                {"output",
                 {{"width", world.width},
                  {"height", world.height},
                  {"columnWidth", 1},
                  {"blendEdges", world.blends_edges}}}};
    }

private:
    static Rgb rgb(plain::Colour colour) {
        return Rgb::from_channels<3>([&](int c) { return static_cast<std::uint32_t>(colour[c]); });
    }

    static std::string hex(plain::Colour colour) {
        return fmt::format("#{:02x}{:02x}{:02x}", rgb(colour)[0], rgb(colour)[1], rgb(colour)[2]);
    }

    static std::string texture(plain::Colour colour, std::uint32_t opacity) {
        const Rgb texel = Rgb::from_bits(rgb(colour).bits | opacity << 24);
        std::string name = fmt::format("{}.png", texel.bits);
        save_png(name, 4, 4, [&](int /*x*/, int /*y*/) { return texel; });
        return name;
    }

    Json surface(plain::Colour colour, int opacity = 255) const {
        if (!is_textured_ && opacity == 255) return hex(colour);
        return {{"texture", texture(colour, opacity)}};
    }

    Json ceiling(const plain::Room& room) const {
        return room.is_sky ? Json("sky") : surface(room.ceiling_colour);
    }

    Json area(const plain::Room& room) const {
        Json area{{"floorHeight", room.floor}, {"ceilingHeight", room.ceiling},
                  {"light", room.light},       {"floor", surface(room.floor_colour)},
                  {"ceiling", ceiling(room)},  {"door", room.is_door}};
        if (room.wall) area["wall"] = surface(*room.wall);
        return area;
    }

    Json map(const World& world) const {
        Json map{{"wallHeight", world.default_room.ceiling},
                 {"yAxis", world.is_y_up ? "up" : "down"}};
        if (!world.rows.empty()) {
            map["grid"] = world.rows;
            map["outside"] = world.is_open_outside ? "open" : "wall";
            map["legend"]["W"] = surface(world.wall_colour);
        }
        for (const auto& [symbol, room] : world.legend)
            map["legend"][std::string(1, symbol)] = area(room);
        for (const plain::Outline& outline : world.outlines) {
            Json item = area(outline.room);
            for (const auto [x, y] : outline.points) item["points"].push_back({x, y});
            map["areas"].push_back(item);
        }
        for (const plain::Line& line : world.lines) {
            map["linedefs"].push_back({{"start", {line.start.x, line.start.y}},
                                       {"end", {line.end.x, line.end.y}},
                                       {"surface", surface(line.colour, line.opacity)}});
        }
        return map;
    }

    bool is_textured_;
};

Image rendered(const World& world, bool is_textured = false,
               const std::vector<std::string>& sets = {}) {
    const Scene scene = scene_of(SceneWriter(is_textured).scene(world).dump(), sets);
    Shot shot = shot_of(scene);
    shot.world.doors.clear();
    for (std::uint32_t door = 1; door < 40 && world.door_share > 0; ++door) {
        shot.world.doors.push_back({door, world.door_share});
    }
    Image image;
    Renderer().draw(scene.stage, shot).paint(image);
    return image;
}

/// The first pixel of column `x` that is out of bounds, or nothing.
std::string misfit(const Image& image, int x, const std::vector<plain::Bounds>& column,
                   double slack) {
    for (int y = 0; y < image.format.height; ++y) {
        const Rgb pixel = image.at(x, y);
        const auto& [low, high] = column[y];
        for (int c = 0; c < 3; ++c) {
            if (pixel[c] >= low[c] - slack && pixel[c] <= high[c] + slack) continue;
            return fmt::format("({}, {}) is {} {} {}, not {:.0f} {:.0f} {:.0f}; ", x, y, pixel[0],
                               pixel[1], pixel[2], low[0], low[1], low[2]);
        }
    }
    return "";
}

/// Each whole column must be what one of the rays beside its own sees.
std::string disagreement(const World& world) {
    const Image image = rendered(world);
    for (int x = 0; x < world.width; ++x) {
        std::string faults;
        const bool fits = std::ranges::any_of(plain::eyes_around(world, x), [&](plain::Point eye) {
            const std::string fault =
                misfit(image, x, plain::column_of(world, eye, x), world.sprites.empty() ? 1.6 : 3);
            faults += fault;
            return fault.empty();
        });
        if (!fits) return faults;
    }
    return "";
}

class AreasOracle : public Sandbox {
protected:
    /// `fault_in` describes what is wrong with a world's picture, if anything is.
    static void check(Mix mix, const std::function<std::string(World)>& fault_in = disagreement) {
        for (int seed = mix.first_seed; seed < mix.first_seed + kWorlds; ++seed) {
            const World world = WorldMaker(mix, seed).make();
            const std::string fault = fault_in(world);
            EXPECT_TRUE(fault.empty())
                << "seed " << seed << ": " << fault << "doors at " << world.door_share << '\n'
                << SceneWriter(false).scene(world).dump();
        }
    }

    static std::string gap_over(int levels, const Image& a, const Image& b) {
        const Gap gap = gap_between(a, b);
        return gap.largest <= levels ? "" : fmt::format("a gap of {} levels; ", gap.largest);
    }
};

TEST_F(AreasOracle, Grids) {
    check({.grid = true});
}

TEST_F(AreasOracle, Polygons) {
    check({.outlines = 5, .lines = 2});
}

TEST_F(AreasOracle, PolygonsOverGrids) {
    check({.grid = true, .outlines = 3, .lines = 2});
}

TEST_F(AreasOracle, GridsUnderTheSky) {
    check({.grid = true, .sky = true});
}

TEST_F(AreasOracle, PolygonsUnderTheSky) {
    check({.outlines = 5, .lines = 2, .sky = true});
}

TEST_F(AreasOracle, PolygonsOverGridsUnderTheSky) {
    check({.grid = true, .outlines = 3, .lines = 2, .sky = true});
}

TEST_F(AreasOracle, RaysThroughCornersOfCells) {
    check({.grid = true, .lattice = true});
    check({.grid = true, .sky = true, .lattice = true});
}

TEST_F(AreasOracle, RaysThroughVerticesOfPolygonsThatTouch) {
    check({.outlines = 6, .lattice = true});
    // In one of these a ray runs along an edge that the eye is on.
    check({.outlines = 6, .sky = true, .lattice = true, .first_seed = 180});
}

TEST_F(AreasOracle, RaysThroughVerticesOfEverything) {
    check({.grid = true, .outlines = 3, .lines = 1, .lattice = true});
    check({.grid = true, .outlines = 3, .lines = 1, .sky = true, .lattice = true});
}

TEST_F(AreasOracle, SpritesAndGratesAreHidden) {
    check({.grid = true, .outlines = 2, .lines = 3, .cutouts = true});
    check({.outlines = 4, .lines = 3, .sky = true, .cutouts = true});
    check({.grid = true, .lines = 3, .sky = true, .cutouts = true});
}

TEST_F(AreasOracle, TheOrderOfSpritesAndGratesIsNoMatter) {
    check({.outlines = 3, .lines = 4, .sky = true, .cutouts = true}, [](World world) {
        const Image listed = rendered(world);
        std::ranges::reverse(world.sprites);
        std::ranges::reverse(world.lines);
        return gap_over(0, listed, rendered(world));
    });
}

TEST_F(AreasOracle, CellsAndPolygonsGiveOnePicture) {
    check({.grid = true, .sky = true}, [](World world) {
        world.is_open_outside = true;
        World squares = world;
        squares.rows.clear();
        squares.legend.clear();
        const int height = static_cast<int>(world.rows.size());
        for (int row = 0; row < height; ++row) {
            const double y = world.is_y_up ? height - 1 - row : row;
            double x = 0;
            for (char& cell : world.rows[row]) {
                if (world.legend.contains(cell)) {
                    squares.outlines.push_back(
                        {{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}, world.legend[cell]});
                } else {
                    cell = '.';
                }
                ++x;
            }
        }
        return gap_over(0, rendered(world), rendered(squares));
    });
}

TEST_F(AreasOracle, TexturesOfOneColourGiveTheFlatPicture) {
    check({.grid = true, .outlines = 2, .lines = 2, .sky = true}, [](World world) {
        world.fogs_planes = true;
        const std::vector sets{set("samples", world.is_y_up ? 3 : 1)};
        return gap_over(2, rendered(world, false, sets), rendered(world, true, sets));
    });
}

}  // namespace
}  // namespace rayreel
