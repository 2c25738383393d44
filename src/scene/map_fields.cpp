#include "scene/map_fields.hpp"

#include <array>

#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"
#include "scene/field_types.hpp"

namespace rayreel {

namespace {

using namespace types;

std::vector<Field> area_fields() {
    return {
        {"floorHeight", animated(kCoordinate), "In map units.", 0},
        {"ceilingHeight", animated(kCoordinate), "In map units. By default the wall's height."},
        {"floor", surface(), "By default that of the shading."},
        {"ceiling", either({open_sky(), surface()}), "By default that of the shading."},
        {"wall", surface(), "Covers its steps."},
        {"light", animated({0, 100}), "Multiplies the level.", 1},
        {"door", boolean(), "Its ceiling rests on its floor, and rises for the camera.", false},
    };
}

/// A wall's surface, or an area, or floor.
TypePtr legend_entry() {
    std::vector<Field> of_wall = texture_fields();
    std::vector<Field> of_area = area_fields();
    for (Field& field : of_wall) field.rivals = names_of(of_area);
    for (Field& field : of_area) field.rivals = names_of(of_wall);
    return either({colour(), object(joined(of_wall, of_area)), null()});
}

}  // namespace

const Type& area_type() {
    static const TypePtr type = object(area_fields());
    return *type;
}

TypePtr map_type() {
    constexpr std::array<std::string_view, 3> kThings{"all", "scenery", "none"};
    const TypePtr layers = either({text("a name"), list(text("a name"), "names", 1)});
    constexpr std::array<std::string_view, 2> kOutsides{"wall", "open"};
    constexpr std::array<std::string_view, 2> kYAxes{"down", "up"};
    const TypePtr cell = integer({-Symbol::kLargestNumber, Symbol::kLargestNumber});
    const Field covering{"surface", surface(), "By default the tint."};
    const TypePtr linedef = object({required("start", point(), "One end."),
                                    required("end", point(), "The other end."), covering});
    const TypePtr polygon = object({
        required("points", list(point(), "points", 2), "The corners."),
        {"closed", boolean(), "Joins the last corner to the first.", true},
        covering,
    });
    const TypePtr area = object(
        joined({required("points", list(point(), "points", 3), "The corners.")}, area_fields()));
    return object(
        {
            rival_of({"file"},
                     {"grid", list(either({text("a string"), list(cell, "integers")}), "rows", 1),
                      "Rows of cells, each a string or a list of integers."}),
            {"legend", dictionary(legend_entry()),
             "The surface or area for a character, an integer or a picture's colour, or null for "
             "floor."},
            yielding_to({"file"}, {"outside", choice(kOutsides),
                                   "What lies beyond the grid and beyond a short row.", "wall"}),
            {"linedefs", list(linedef, "linedefs"), "Thin walls, seen from both sides."},
            {"polygons", list(polygon, "polygons"), "Linedefs in a chain."},
            {"areas", list(area, "areas"),
             "Polygons with their own floor and ceiling. Later ones cover earlier ones."},
            {"wallHeight", number(kSize),
             "In map units. By default 1, or that of the file or the preset."},
            yielding_to({"file"},
                        {"yAxis", choice(kYAxes), "Which way y points on the page.", "down"}),
            rival_of({"grid"},
                     {"file", file_name(),
                      "A Doom, Tiled, text, CSV, MovingAI, cub3D or JSON map, or a picture."}),
            {"layer", layers, "The Tiled layers that hold the walls."},
            {"floorLayer", layers,
             "The Tiled layers that cover the floor. By default those named floor."},
            {"ceilingLayer", layers,
             "The Tiled layers that cover the ceiling. By default those named ceiling."},
            {"tilesets", boolean(),
             "Gives Tiled's tiles their pictures. By default false, or as the preset has it."},
            {"level", either({text("a name"), integer({0, 9999})}),
             "The level of a WAD. By default its first."},
            {"iwad", file_name(), "The WAD that holds the textures which the file lacks."},
            {"things", choice(kThings), "Which of a WAD's things stand in it. By default all."},
            {"format", choice(kMapFormatNames),
             "The file's kind, where its content leaves a doubt."},
        },
        {"grid", "file"});
}

}  // namespace rayreel
