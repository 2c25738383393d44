#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/fraction.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/selection.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/text/text_lines.hpp"
#include "motion/path_figures.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

/// Cut short, and with nothing that a terminal would obey.
std::string shown(std::string_view symbol) {
    constexpr int kMostCharacters = 11;
    std::string text;
    for (int count = 0; count < kMostCharacters && !symbol.empty(); ++count) {
        const std::string character = Symbol::take_character(symbol).key();
        const bool is_control = character < " " || (character >= "\x7f" && character < "\xc2\xa0");
        text += is_control ? "?" : character;
    }
    return text;
}

/// Each cell's own symbol under a ruler, with the camera as "@".
std::string grid_picture(const Grid& grid, bool y_is_up, Cell camera) {
    const auto [left, top] = grid.corner;
    std::size_t longest = 1;
    for (const auto& row : grid.symbols) {
        for (const std::string& symbol : row)
            longest = std::max(longest, characters_in(shown(symbol)));
    }
    // Symbols of several characters need a space between them.
    const std::size_t pitch = longest == 1 ? 1 : longest + 1;
    const auto padded = [&](const std::string& text) {
        return std::string(pitch - characters_in(text), ' ') + text;
    };
    std::string tens(5, ' ');
    std::string units = tens;
    for (int column = left; column < left + grid.width; ++column) {
        units += padded(std::to_string(std::abs(column % 10)));
        if (column % 10 == 0) tens = fmt::format("{:<{}}{}", tens, units.size() - 1, column);
    }
    std::string picture = grid.width > 10 || left != 0 ? tens + '\n' + units : units;
    for (int line = 0; line < grid.height; ++line) {
        const int row = y_is_up ? grid.height - 1 - line : line;
        picture += fmt::format("\n{:4} ", top + row);
        for (int column = 0; column < std::ssize(grid.symbols[row]); ++column) {
            const bool is_camera = camera == Cell{left + column, top + row};
            picture += padded(is_camera ? "@" : shown(grid.symbols[row][column]));
        }
    }
    return picture;
}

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
    const Camera camera = Animator(motion).shot(0).camera;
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
        text += '\n' + grid_picture(grid, scene.stage.map->y_is_up(), cell_at(camera.position));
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
        if (arguments.json) documents.push_back(document_of(file, scene));
        descriptions.push_back(description_of(scene, checked));
    });
    if (arguments.json) {
        print_result(json_text(documents.size() == 1 ? documents[0] : Json{{"scenes", documents}}));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}", fmt::join(descriptions, "\n\n")));
    }
    return kDone;
}

}  // namespace rayreel
