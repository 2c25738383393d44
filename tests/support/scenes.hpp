#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "image/image.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// A 3 × 3 room inside its walls, with the camera in the middle.
constexpr std::string_view kRoom = R"({
    "map": ["#####", "#...#", "#...#", "#...#", "#####"],
    "camera": {"x": 2.5, "y": 2.5},
    "output": {"width": 64, "height": 48}})";

/// Loads `json` as the file "a.json", with overrides as for --set, and validates every frame.
Scene scene_of(std::string_view json, const std::vector<std::string>& sets = {});

/// The message with which `scene_of` fails, or nothing.
std::string fault_of(std::string_view json, const std::vector<std::string>& sets = {});

/// The message of the UserError that `step` throws, or nothing.
std::string error_of(const std::function<void()>& step);

Shot shot_of(const Scene& scene, int frame = 0);
Image picture_of(const Scene& scene, int frame = 0);

Grid grid_of(const std::vector<std::string>& rows, SurfaceId outside = kPlainWall);
/// The cells as "." for floor, "#" for a plain wall, and a digit for a gray of 17 times that level.
std::vector<std::string> rows_of(const Map& map);

/// Rows in which about `percent` of the cells are walls. Only for use inside a property.
std::vector<std::string> any_rows(int width, int height, int percent);

/// A maze of `rooms` × `rooms` with one way between any two. Only for use inside a property.
std::vector<std::string> any_maze(int rooms);

/// `value` as an override for `scene_of`.
inline std::string set(std::string_view key, const Json& value) {
    return std::string(key) + '=' + value.dump();
}

}  // namespace rayreel
