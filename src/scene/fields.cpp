#include "scene/fields.hpp"

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"
#include "motion/expression.hpp"
#include "motion/key_script.hpp"
#include "motion/keyframes.hpp"
#include "render/viewport.hpp"
#include "schema/compound_types.hpp"
#include "schema/scalar_types.hpp"

namespace rayreel {

namespace {

using namespace types;

constexpr Range kPositive{.low = 0, .excludes_low = true};
constexpr Range kShare{0, 1};
constexpr Range kLevel{0, 255};
constexpr Range kCoordinate{-limits::kCoordinate, limits::kCoordinate};
constexpr Range kSize{0, limits::kCoordinate, true};
constexpr Range kImageSide{1, limits::kImageSide};

Field required(std::string_view name, TypePtr type, std::string_view help) {
    return {name, std::move(type), help, nullptr, true};
}

Field rival_of(std::vector<std::string_view> rivals, Field field) {
    field.rivals = std::move(rivals);
    return field;
}

TypePtr point() {
    const TypePtr coordinate = number(kCoordinate);
    return either({pair(coordinate, coordinate, "a point [x, y]"),
                   object({required("x", coordinate, "Along a row."),
                           required("y", coordinate, "Down the rows.")})});
}

TypePtr animated(Range range = {}) {
    const TypePtr keyframe = object({
        required("t", number({0}), "Seconds from the start."),
        required("value", number(range), "The value at that time."),
        {"ease", choice(kEaseNames), "Shapes the way to this key.", "linear"},
    });
    const auto compiles = [](const std::string& formula) { Expression{formula}; };
    return either({number(range), text("an expression", compiles), list(keyframe, "keyframes", 1)});
}

TypePtr file_name() {
    return text("a file's name", [](const std::string& name) {
        if (name.empty() || name.find('\0') != std::string::npos)
            throw InputError("expected a file's name, found {}", in_quotes(name));
    });
}

Field texture() {
    return required("texture", file_name(), "A PNG or JPEG file.");
}

TypePtr surface() {
    return either({colour(), object({texture()})});
}

TypePtr map() {
    constexpr std::array<std::string_view, 2> kOutsides{"wall", "open"};
    const TypePtr cell = integer({-Symbol::kLargestNumber, Symbol::kLargestNumber});
    const Field covering{"surface", surface(), "By default the tint."};
    const TypePtr linedef = object({required("start", point(), "One end."),
                                    required("end", point(), "The other end."), covering});
    const TypePtr polygon = object({
        required("points", list(point(), "points", 2), "The corners."),
        {"closed", boolean(), "Joins the last corner to the first.", true},
        covering,
    });
    return object(
        {
            rival_of({"file"},
                     {"grid", list(either({text("a string"), list(cell, "integers")}), "rows", 1),
                      "Rows of cells, each a string or a list of integers."}),
            {"legend", dictionary(either({surface(), null()})),
             "The surface for a character or an integer of the grid, or null for floor."},
            {"outside",
             choice(kOutsides),
             "What lies beyond the grid and beyond a short row.",
             "wall",
             false,
             {},
             "file"},
            {"linedefs", list(linedef, "linedefs"), "Thin walls, seen from both sides."},
            {"polygons", list(polygon, "polygons"), "Linedefs in a chain."},
            {"wallHeight", number(kSize), "In map units.", 1, false, {}, "file"},
            rival_of({"grid"}, {"file", file_name(), "A Tiled, text, CSV, MovingAI or JSON map."}),
            {"layer", either({text("a name"), list(text("a name"), "names", 1)}),
             "The Tiled layers that hold the walls."},
            {"format", choice(kMapFormatNames),
             "The file's kind, where its content leaves a doubt."},
        },
        {"grid", "file"});
}

TypePtr path() {
    return object(
        {
            required("points", list(point(), "points", 2), "The camera passes through each."),
            {"smooth", boolean(), "A spline, or else straight lines.", true},
            {"closed", boolean(), "Returns to the first point, and goes round again.", false},
            {"route", boolean(), "Finds a way through the grid from point to point.", false},
            rival_of({"duration"}, {"speed", number(kSize), "Units a second."}),
            rival_of({"speed"}, {"duration", number({0, 1e9, true}),
                                 "Seconds from the first point to the end."}),
        },
        {"points"});
}

TypePtr keys() {
    const TypePtr press = pair(text("keys like \"WD\"", HeldKeys::parse), number({0}),
                               R"(keys and seconds, like ["WD", 0.5])");
    return object(
        {
            required("script", list(press, "key presses", 1),
                     "W and S move, A and D turn, Q and E strafe."),
            {"moveSpeed", number({0, 1e9}), "Units a second.", 2},
            {"turnSpeed", number({0, 1e9}), "Degrees a second.", 90},
            {"radius", number({0, limits::kCoordinate}), "How far the camera keeps from walls.",
             0.2},
        },
        {"script"});
}

TypePtr camera() {
    constexpr std::array<std::string_view, 1> kSquare{"square"};
    return object({
        rival_of({"path"}, {"x", animated(kCoordinate), "Position along a row."}),
        rival_of({"path"}, {"y", animated(kCoordinate), "Position down the rows."}),
        {"angle",
         animated(),
         "Heading in degrees: 0 looks along +x, 90 along +y.",
         0,
         false,
         {"lookAt"},
         "path"},
        rival_of({"angle", "keys"}, {"lookAt", point(), "A point to face."}),
        rival_of({"x", "y", "keys"}, {"path", path(), "Points to pass through at constant speed."}),
        rival_of({"path", "lookAt"},
                 {"keys", keys(), "Keys to hold, starting from x, y and angle."}),
        {"fov", animated({0, 180, true, true}), "Horizontal field of view in degrees.", 60},
        {"eyeHeight", animated(kShare), "Above the floor, as a share of the wall's height.", 0.5},
        {"z", animated(kCoordinate), "The eye's height in map units, whatever the floor does."},
        {"stepHeight", number({0, limits::kCoordinate}),
         "What routes and key scripts climb. By default 0.3 of the wall's height."},
        {"horizon", animated({-100, 100}), "The horizon's row, as a share of the image's height.",
         0.5},
        {"wallScale", either({choice(kSquare), animated(kSize)}),
         "Image heights that 1 unit covers at depth 1. \"square\" makes cells cubes.", 1},
        {"noclip", boolean(), "Lets the camera be inside walls and pass through them.", false},
    });
}

TypePtr shading() {
    const TypePtr plane = either({number(kLevel), surface()});
    return object({
        {"maxDist", animated(kPositive), "The depth at which a wall is darkest.", 9},
        {"sideShade", animated({0, 100}), "Light on walls that face along y.", 0.6},
        {"ambient", animated(kLevel), "Level at maxDist.", 20},
        {"gain", animated({0, 10'000}), "Level added at depth 0.", 210},
        {"minLevel", animated(kLevel), "Lower bound on the level.", 8},
        {"maxLevel", animated(kLevel), "Upper bound on the level.", 238},
        {"tint", colour(), "Colour of a wall that has no surface of its own.", "#ffffff"},
        {"fog", colour(), "Colour that distance adds.", "#000000"},
        {"ceiling", plane, "A level of the tint, or a surface.", 150},
        {"floor", plane, "A level of the tint, or a surface.", 40},
        {"fogPlanes", boolean(), "Shades a plain floor and ceiling by depth too.", false},
    });
}

TypePtr output() {
    return object({
        {"width", integer(kImageSide), "Pixels.", 1280},
        {"height", integer(kImageSide), "Pixels.", 720},
        {"fps", number(kPositive), "Frames a second.", 60},
        rival_of({"duration"}, {"frames", integer({1, limits::kFrames}), "Length in frames."}),
        rival_of({"frames"}, {"duration", number(kPositive), "Length in seconds."}),
        {"columnWidth", integer(kImageSide), "Pixels that a ray covers.", 2},
        {"samples", integer({1, 16}), "Rays averaged in each strip, for smooth upright edges.", 1},
        {"view", choice(kViewNames), "The picture, the map from above, or both.", "perspective"},
    });
}

TypePtr sprite() {
    return object({
        required("x", animated(kCoordinate), "Position along a row."),
        required("y", animated(kCoordinate), "Position down the rows."),
        texture(),
        {"size", animated({0, 1000}), "Height, as a share of the wall's.", 1},
    });
}

TypePtr check() {
    const TypePtr frame = integer({0, limits::kFrames - 1});
    return object({
        {"frames", either({frame, text("frames like \"0-99x10\""), list(frame, "frames", 1)}),
         "The frames that check guards. By default five, from the first to the last."},
    });
}

}  // namespace

const Type& scene_type() {
    static const TypePtr type = object({
        {"$schema", text(), "For editors. It changes nothing."},
        {"description", text(), "For readers. It changes nothing."},
        required("map", map(), "The walls."),
        {"camera", camera(), "Where the camera is, and how it sees.", Json::object()},
        {"shading", shading(), "Light, fog and colours.", Json::object()},
        {"sprites", list(sprite(), "sprites"),
         "Cut-outs that stand on the floor and face the camera.", Json::array()},
        {"output", output(), "Size and length.", Json::object()},
        {"check", check(), "Regression checks.", Json::object()},
    });
    return *type;
}

const Type& field_type(std::initializer_list<std::string_view> path) {
    const Type* type = &scene_type();
    for (const std::string_view name : path) {
        if (type->fields() == nullptr) type = type->item(/*of_list=*/true);
        type = find_field(*type->fields(), name)->type.get();
    }
    return *type;
}

namespace {

const KeyRoot& scene_keys() {
    static const KeyRoot root{scene_type(), {"output", "camera", "shading"}, {"map"}};
    return root;
}

}  // namespace

Override scene_override(std::string_view key, std::string_view value) {
    return {scene_keys(), key, value};
}

Override scene_override(std::string_view assignment) {
    return Override::parse(scene_keys(), assignment);
}

Json scene_schema() {
    Json schema = scene_type().schema();
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "rayreel scene";
    return schema;
}

}  // namespace rayreel
