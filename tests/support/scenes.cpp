#include "support/scenes.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <utility>

#include "mapfile/grid_builder.hpp"
#include "render/renderer.hpp"
#include "scene/scene_file.hpp"
#include "scene/validate.hpp"
#include "support/property.hpp"

namespace rayreel {

Scene scene_of(std::string_view json, const std::vector<std::string>& sets) {
    std::vector<Override> overrides;
    overrides.reserve(sets.size());
    for (const std::string& assignment : sets) overrides.push_back(scene_override(assignment));
    Scene scene = SceneFile("a.json", json, overrides).load();
    validate_frames(scene, FrameSet::parse("all", scene.motion.frames));
    return scene;
}

std::string error_of(const std::function<void()>& step) {
    try {
        step();
    } catch (const UserError& error) {
        return error.what();
    }
    return "";
}

std::string fault_of(std::string_view json, const std::vector<std::string>& sets) {
    return error_of([&] { scene_of(json, sets); });
}

Shot shot_of(const Scene& scene, int frame) {
    return scene.motion.shot(frame);
}

Image picture_of(const Scene& scene, int frame) {
    Image image;
    Renderer().draw(scene.stage, shot_of(scene, frame)).paint(image);
    return image;
}

Grid grid_of(const std::vector<std::string>& rows, SurfaceId outside) {
    const Legend legend;
    GridBuilder builder(legend, outside);
    for (const std::string& row : rows) {
        builder.start_row();
        builder.add_characters(row);
    }
    return builder.finish();
}

std::vector<std::string> any_rows(int width, int height, int percent) {
    std::mt19937 random(any_int(0, 1'000'000));
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (std::string& row : rows) {
        for (char& cell : row) cell = std::cmp_less(random() % 100, percent) ? '#' : '.';
    }
    return rows;
}

std::vector<std::string> any_maze(int rooms) {
    std::mt19937 random(any_int(0, 1'000'000));
    std::vector<std::string> rows(2 * rooms + 1, std::string(2 * rooms + 1, '#'));
    const std::function<void(int, int)> dig = [&](int x, int y) {
        rows[y][x] = '.';
        std::array<Cell, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        std::ranges::shuffle(steps, random);
        for (const auto [dx, dy] : steps) {
            const int next_x = x + 2 * dx;
            const int next_y = y + 2 * dy;
            if (std::min(next_x, next_y) < 0 || std::max(next_x, next_y) > 2 * rooms ||
                rows[next_y][next_x] == '.')
                continue;
            rows[y + dy][x + dx] = '.';
            dig(next_x, next_y);
        }
    };
    dig(1, 1);
    return rows;
}

std::vector<std::string> rows_of(const Map& map) {
    const Grid& grid = map.grid();
    std::vector<std::string> rows(grid.height);
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        const auto colour = map.surfaces()[grid.cells[i]].colour;
        const char plain = grid.cells[i] == kNoWall ? '.' : '#';
        rows[i / grid.width] += colour ? static_cast<char>('0' + (*colour)[0] / 17) : plain;
    }
    return rows;
}

}  // namespace rayreel
