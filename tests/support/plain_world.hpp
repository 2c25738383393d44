#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// A scene as plain data. It uses nothing of rayreel's, so that the oracle cannot share a fault.
namespace plain {

using Colour = std::array<double, 3>;

struct Point {
    double x = 0;
    double y = 0;
};

struct Room {
    double floor = 0;
    double ceiling = 1;
    double light = 1;
    Colour floor_colour{};
    Colour ceiling_colour{};
    std::optional<Colour> wall;
    bool is_sky = false;
    bool is_door = false;
};

struct Outline {
    std::vector<Point> points;
    Room room;
};

struct Line {
    Point start;
    Point end;
    Colour colour{};
    int opacity = 255;
};

/// A square of one colour.
struct Sprite {
    Point at;
    double size = 1;
    double z = 0;
    Colour colour{};
    int opacity = 255;
};

struct World {
    /// "." is the default room, "#" a wall of the tint, "W" one of `wall_colour`.
    std::vector<std::string> rows;
    std::map<char, Room> legend;
    std::vector<Outline> outlines;
    std::vector<Line> lines;
    std::vector<Sprite> sprites;
    /// Its ceiling is `wallHeight`.
    Room default_room;
    bool is_open_outside = false;
    bool is_y_up = false;
    /// How far every door is open.
    double door_share = 0;

    Point eye;
    double eye_z = 0.5;
    double angle = 0;
    double fov = 90;
    double horizon = 0.5;
    double wall_scale = 0.6;

    Colour wall_colour{200, 90, 30};
    Colour tint{255, 240, 200};
    Colour fog{10, 20, 30};
    Colour sky{100, 150, 250};
    double max_dist = 12;
    double side_shade = 0.6;
    double ambient = 20;
    double gain = 210;
    double min_level = 8;
    double max_level = 238;
    bool is_exponential = false;
    bool fogs_planes = false;
    bool blends_edges = false;
    int width = 32;
    int height = 24;
};

}  // namespace plain
