#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/selection.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

/// The cells under a ruler, with the camera as "@".
std::string grid_picture(const Grid& grid, Cell camera) {
    const auto [left, top] = grid.corner;
    std::string tens(5, ' ');
    std::string units = tens;
    for (int column = left; column < left + grid.width; ++column) {
        if (column % 10 == 0) tens = fmt::format("{:<{}}{}", tens, units.size(), column);
        units += std::to_string(std::abs(column % 10));
    }
    std::string picture = grid.width > 10 || left != 0 ? tens + '\n' + units : units;
    for (int row = top; row < top + grid.height; ++row) {
        picture += fmt::format("\n{:4} ", row);
        for (int column = left; column < left + grid.width; ++column) {
            const char plain = grid.is_wall({column, row}) ? '#' : '.';
            picture += camera == Cell{column, row} ? '@' : plain;
        }
    }
    return picture;
}

std::string description_of(const Scene& scene, const FrameSet& checked) {
    constexpr int kLargestDrawn = 72;
    const ImageFormat format = scene.stage.format();
    const Motion& motion = scene.motion;
    const Grid& grid = scene.stage.map->grid();
    const Camera camera = Animator(motion).shot(0).camera;
    std::string text = fmt::format("{}\n  size    {}x{}, {}\n", scene.source, format.width,
                                   format.height, format.channels == 1 ? "gray" : "RGB");
    text += fmt::format("  length  {} at {} fps, {:.2f} s\n", counted(motion.frames, "frame"),
                        motion.fps, motion.frames / motion.fps);
    text += fmt::format("  check   frames {}\n", checked.text());
    text += fmt::format("  camera  starts at ({:.2f}, {:.2f}), facing {:.1f} degrees",
                        camera.position.x, camera.position.y, camera.angle);
    if (const auto& linedefs = scene.stage.map->linedefs(); !linedefs.empty()) {
        const auto [low, high] = linedefs.root().bounds;
        text += fmt::format("\n  walls   {}, from ({:g}, {:g}) to ({:g}, {:g})",
                            counted(std::ssize(linedefs.all()), "linedef"), low.x, low.y, high.x,
                            high.y);
    }
    if (grid.cells.empty()) return text;
    text += fmt::format("\n  grid    {}x{}", grid.width, grid.height);
    if (std::max(grid.width, grid.height) <= kLargestDrawn) {
        text += '\n' + grid_picture(grid, cell_at(camera.position));
    }
    return text;
}

}  // namespace

ExitStatus run_info(const Arguments& arguments) {
    Json documents = Json::array();
    std::vector<std::string> descriptions;
    for_each_scene_file(arguments, [&](SceneFile& file) {
        const Scene scene = file.load();
        validate_frames(scene, selected_frames(arguments, scene));
        const FrameSet checked = scene.check_frames();
        if (arguments.json) documents.push_back(file.canonical());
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
