#include "scene/fields.hpp"

#include <array>

#include "base/fraction.hpp"
#include "base/limits.hpp"
#include "motion/key_script.hpp"
#include "render/stage.hpp"
#include "scene/field_types.hpp"
#include "scene/map_fields.hpp"
#include "scene/presets.hpp"
#include "scene/read_passes.hpp"

namespace rayreel {

namespace {

using namespace types;

constexpr Range kPositive{.low = 0, .excludes_low = true};
constexpr Range kShare{0, 1};
constexpr Range kLevel{0, 255};
constexpr Range kImageSide{1, limits::kImageSide};

TypePtr path() {
    const TypePtr stop = point(number(kCoordinate),
                               {{"t", number({0, 1e9}), "The second at which the camera arrives."},
                                {"hold", number({0, 1e9}), "Seconds for which it rests there."}});
    return object(
        {
            required("points", list(stop, "points", 2), "The camera passes through each."),
            {"smooth", boolean(), "A spline, or else straight lines.", true},
            {"closed", boolean(), "Returns to the first point, and goes round again.", false},
            {"route", boolean(), "Finds a way round the walls from point to point.", false},
            {"radius", number({0, limits::kCoordinate}), "How far a route keeps from walls."},
            {"turnRadius", number({0, limits::kCoordinate}),
             "Rounds a route's corners, as far as the walls allow.", 0},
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
        rival_of({"path", "poses"}, {"x", animated(kCoordinate), "Position along a row."}),
        rival_of({"path", "poses"}, {"y", animated(kCoordinate), "Position down the rows."}),
        rival_of({"lookAt"},
                 yielding_to({"path", "poses"},
                             {"angle", animated(),
                              "Heading in degrees: 0 looks along +x, 90 along +y.", 0})),
        rival_of({"angle", "keys"}, {"lookAt", point(animated(kCoordinate)), "A point to face."}),
        rival_of({"x", "y", "keys", "poses"}, {"path", path(), "Points to pass through."}),
        rival_of({"path", "lookAt", "poses"},
                 {"keys", keys(), "Keys to hold, starting from x, y and angle."}),
        rival_of({"x", "y", "keys", "path"},
                 {"poses", file_name(), "A CSV log of where the camera is, in place of a path."}),
        {"fov", animated({0, 180, true, true}), "Horizontal field of view in degrees.", 60},
        {"eyeHeight", animated(kShare), "Above the floor, as a share of the wall's height.", 0.5},
        {"z", animated(kCoordinate), "The eye's height in map units, whatever the floor does."},
        {"stepHeight", number({0, limits::kCoordinate}),
         "What routes and key scripts climb. By default 0.3 of the wall's height."},
        {"headroom", number({0, limits::kCoordinate}),
         "Map units that the eye keeps under a ceiling, being lowered if need be.", 0},
        {"horizon", animated({-100, 100}), "The horizon's row, as a share of the image's height.",
         0.5},
        {"wallScale", either({choice(kSquare), animated(kSize)}),
         "Image heights that 1 unit covers at depth 1. \"square\" makes cells cubes.", 1},
        {"stretch", number({0.01, 100}),
         "How much taller than wide sprites, the sky and \"square\" cells are drawn.", 1},
        {"noclip", boolean(), "Lets the camera be inside walls and pass through them.", false},
    });
}

TypePtr sky() {
    return either(
        {colour(),
         object(joined(picture_fields(),
                       {
                           {"repeat", integer({1, 1000}), "How often the panorama goes round.", 1},
                           {"horizon", number(kShare),
                            "The share of its height that lies above the horizon.", 1},
                       }))});
}

TypePtr shading() {
    const TypePtr plane = either({number(kLevel), surface()});
    return object({
        {"maxDist", animated(kPositive), "The depth at which a wall is darkest.", 9},
        {"falloff", choice(kFalloffNames), "How light fades with depth.", "linear"},
        {"sideShade", animated({0, 100}), "Light on walls that face along y.", 0.6},
        {"ambient", animated(kLevel), "Level at maxDist.", 20},
        {"gain", animated({0, 10'000}), "Level added at depth 0.", 210},
        {"minLevel", animated(kLevel), "Lower bound on the level.", 8},
        {"maxLevel", animated(kLevel), "Upper bound on the level.", 238},
        {"tint", colour(), "Colour of a wall that has no surface of its own.", "#ffffff"},
        {"fog", colour(), "Colour that distance adds.", "#000000"},
        {"ceiling", either({open_sky(), plane}), "A level of the tint, a surface, or \"sky\".",
         150},
        {"floor", plane, "A level of the tint, or a surface.", 40},
        {"fogPlanes", boolean(), "Shades a plain floor and ceiling by depth too.", false},
        {"sky", sky(), "A colour, or a panorama.", "#87b8e8"},
        {"keepProportions", boolean(),
         "Makes a texture with no size as wide as its proportions say.", false},
    });
}

TypePtr output() {
    return object({
        {"width", integer(kImageSide), "Pixels.", 1280},
        {"height", integer(kImageSide), "Pixels.", 720},
        {"fps",
         either({number(kPositive),
                 text(R"(a fraction like "30000/1001")", parse_fraction, "^[0-9]+/[0-9]+$")}),
         "Frames a second.", 60},
        rival_of({"duration"}, {"frames", integer({1, limits::kFrames}), "Length in frames."}),
        rival_of({"frames"}, {"duration", number(kPositive), "Length in seconds."}),
        {"columnWidth", integer(kImageSide), "Pixels that a ray covers.", 2},
        {"samples", integer({1, 16}), "Rays averaged in each strip, for smooth upright edges.", 1},
        {"blendEdges", boolean(),
         "Mixes what a pixel covers, or else takes what lies at its centre.", true},
        {"view", choice(kViewNames), "The picture, the map from above, or both.", "perspective"},
        {"passes", passes_type(), "What render writes to a folder: colour, depth, labels, poses.",
         "colour"},
        {"depthScale", number({1e-9, 1e9}),
         "Levels of a depth picture in a map unit. By default 1000, or less for a large map."},
    });
}

TypePtr sprite() {
    return object(joined(
        {
            required("x", animated(kCoordinate), "Position along a row."),
            required("y", animated(kCoordinate), "Position down the rows."),
            {"z", animated(kCoordinate), "Above its floor, in map units.", 0},
            {"size", animated({0, 1000}), "Height, as a share of the wall's.", 1},
            glow(),
        },
        picture_fields()));
}

TypePtr check() {
    const TypePtr frame = integer({0, limits::kFrames - 1});
    return object({
        {"frames", either({frame, text("frames like \"0-99x10\""), list(frame, "frames", 1)}),
         "The frames that check guards. By default five, from the first to the last."},
    });
}

const KeyRoot& scene_keys() {
    static const KeyRoot root{scene_type(), {"output", "camera", "shading"}, {"map"}};
    return root;
}

}  // namespace

const Type& scene_type() {
    static const TypePtr type = object({
        {"$schema", text(), "For editors. It changes nothing."},
        {"description", text(), "For readers. It changes nothing."},
        {"pathInfo", dictionary(number()), "What info measured. It changes nothing."},
        {"preset", choice(kPresetNames), "A set of defaults.", "original"},
        required("map", map_type(), "The walls and areas."),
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
