#include <fmt/format.h>

#include <set>

#include "base/fraction.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/grid_text.hpp"
#include "cli/selection.hpp"
#include "motion/path_figures.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

/// Counts what shows in the map: a legend's entry as one area, and cells that touch as one door.
std::string areas_line(const Map& map) {
    std::set<std::string_view> places;
    std::set<std::uint32_t> doors;
    for (const Boundary& boundary : map.boundaries().all()) {
        for (const AreaId id : {boundary.left, boundary.right}) {
            const Area& area = map.areas()[id];
            if (id != 0 && !area.is_solid) places.insert(area.place);
            if (area.door != 0) doors.insert(area.door);
        }
    }
    if (places.empty()) return "";
    return fmt::format("\n  areas   {}, with {}", places.size(),
                       counted(std::ssize(doors), "door"));
}

std::string description_of(const Scene& scene, const FrameSet& checked) {
    const ImageFormat format = scene.stage.format();
    const Motion& motion = scene.motion;
    const Grid& grid = scene.stage.map->grid();
    const Camera camera = motion.shot(0).camera;
    std::string text = fmt::format("{}\n  size    {}x{}, {}\n", scene.source, format.width,
                                   format.height, format.channels == 1 ? "gray" : "RGB");
    text += fmt::format("  length  {} at {} fps, {:.2f} s\n", counted(motion.frames, "frame"),
                        fraction_text(motion.fps), motion.frames / motion.fps);
    text += fmt::format("  check   frames {}\n", checked.text());
    text += fmt::format("  camera  starts at ({:.2f}, {:.2f}), facing {:.1f} degrees",
                        camera.position.x, camera.position.y, camera.angle);
    if (const auto path = path_figures(motion)) {
        text += fmt::format(
            "\n  path    length {:.2f}, top speed {:.2f} a second, fastest turn {:.0f} degrees a "
            "second at {:.2f} s",
            path->length, path->speed, path->fastest_turn, path->fastest_turn_seconds);
    }
    if (!scene.map_summary.empty()) text += "\n  map     " + scene.map_summary;
    if (const auto& linedefs = scene.stage.map->linedefs(); !linedefs.empty()) {
        const auto [low, high] = linedefs.root().bounds;
        text += fmt::format("\n  walls   {}, from ({:g}, {:g}) to ({:g}, {:g})",
                            counted(std::ssize(linedefs.all()), "linedef"), low.x, low.y, high.x,
                            high.y);
    }
    text += areas_line(*scene.stage.map);
    if (grid.cells.empty()) return text;
    text += fmt::format("\n  grid    {}x{}", grid.width, grid.height);
    if (!grid.reading.empty()) text += ", read as " + grid.reading;
    if (grid.is_printable()) {
        text += '\n' + grid_text(grid, scene.stage.map->y_is_up(), cell_at(camera.position));
    }
    return text;
}

Json document_of(SceneFile& file, const Scene& scene) {
    Json document = file.canonical(scene);
    if (const auto path = path_figures(scene.motion)) {
        document["pathInfo"] = {{"length", path->length},
                                {"speed", path->speed},
                                {"fastestTurn", path->fastest_turn},
                                {"fastestTurnAt", path->fastest_turn_seconds}};
    }
    return document;
}

}  // namespace

ExitStatus run_info(const Arguments& arguments) {
    Json documents = Json::array();
    std::vector<std::string> descriptions;
    for_each_scene_file(arguments, [&](SceneFile& file) {
        const Scene scene = file.load();
        validate_frames(scene, selected_frames(arguments, scene));
        const FrameSet checked = scene.check_frames();
        if (arguments.json) {
            documents.push_back(document_of(file, scene));
        } else {
            descriptions.push_back(description_of(scene, checked));
        }
    });
    if (arguments.json) {
        print_result(json_text(documents.size() == 1 ? documents[0] : Json{{"scenes", documents}}));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}", fmt::join(descriptions, "\n\n")));
    }
    return kDone;
}

}  // namespace rayreel
