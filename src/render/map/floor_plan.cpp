#include "render/map/floor_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/vectorised.hpp"
#include "image/canvas.hpp"
#include "render/map/area_plan.hpp"

namespace rayreel {

namespace {

constexpr Rgb kBeyond = FloorPlan::kBeyond;
constexpr Rgb kTrail{70, 160, 235};

/// By surface. Walls are lightened, so that a black one stands out from the floor.
std::vector<Rgb> map_colours(const Stage& stage) {
    std::vector<Rgb> colours;
    for (const Surface& surface : stage.map->surfaces()) {
        const Rgb own = stage.colour_of(surface);
        colours.push_back(Rgb::from_channels<3>([&](int c) { return 70 + own[c] * 5 / 9; }));
    }
    return colours;
}

/// Calls `visit(cell, share)` for those of `count` cells, `scale` pixels each from `start`, that
/// cover a share of `pixel`.
template <class Visit>
void for_each_overlap(int pixel, double start, double scale, int count, const Visit& visit) {
    const double from = (pixel - start) / scale;
    const double to = (pixel + 1 - start) / scale;
    for (int cell = std::clamp<double>(from, 0, count); cell < count && cell < to; ++cell) {
        visit(cell, (std::min<double>(cell + 1, to) - std::max<double>(cell, from)) * scale);
    }
}

/// Each pixel is the mean of the cells under it, whether a cell is larger or smaller than it.
/// What the raster holds beyond kBeyond is added to the floor.
void paint_grid(const Grid& grid, const std::vector<Rgb>& colours, FloorPlan& plan) {
    // Three channels, and the share of floor. Each is counted from what lies outside the grid.
    using Sum = std::array<double, 4>;
    const double floor_outside = grid.outside == kNoWall ? 1 : 0;
    Raster& raster = plan.raster;
    const auto [low, high] = grid.bounds();
    const Vec2 start = plan.pixel_at({low.x, plan.y_is_up ? high.y : low.y});
    std::vector<Sum> columns;
    for (int y = 0; y < raster.height(); ++y) {
        columns.assign(grid.width, {});
        for_each_overlap(y, start.y, plan.scale, grid.height, [&](int from_top, double share) {
            const int row = plan.y_is_up ? grid.height - 1 - from_top : from_top;
            for (int column = 0; column < grid.width; ++column) {
                const SurfaceId cell = grid.cells[row * grid.width + column];
                const Rgb colour = colours[cell];
                columns[column][3] += share * ((cell == kNoWall ? 1 : 0) - floor_outside);
                for (int c = 0; c < 3; ++c) columns[column][c] += share * (colour[c] - kBeyond[c]);
            }
        });
        for (int x = 0; x < raster.width(); ++x) {
            Sum sum{};
            for_each_overlap(x, start.x, plan.scale, grid.width, [&](int column, double share) {
                for (int c = 0; c < 4; ++c) sum[c] += share * columns[column][c];
            });
            Rgb& pixel = raster.row(y)[x];
            pixel = Rgb::from_channels<3>([&](int c) {
                return nearest(kBeyond[c] + sum[c] +
                               (floor_outside + sum[3]) * (pixel[c] - kBeyond[c]));
            });
        }
    }
}

/// The linedefs, and the faces of solids that are not cells.
std::vector<Linedef> wall_lines(const Map& map) {
    std::vector<Linedef> walls = map.linedefs().all();
    if (!map.grid().cells.empty()) return walls;
    for (const Boundary& boundary : map.boundaries().all()) {
        const Area& left = map.areas()[boundary.left];
        const Area& right = map.areas()[boundary.right];
        if (left.is_solid == right.is_solid) continue;
        const SurfaceId surface = (left.is_solid ? left : right).wall;
        walls.push_back({boundary.line, surface == kNoWall ? kPlainWall : surface});
    }
    return walls;
}

void paint_lines(const Stage& stage, const std::vector<Rgb>& colours, FloorPlan& plan) {
    Canvas canvas;
    canvas.open(plan.raster);
    const auto draw = [&](Vec2 from, Vec2 to, double strokes, Rgb colour) {
        canvas.line({plan.pixel_at(from), plan.pixel_at(to)}, strokes * plan.stroke, {colour});
    };
    if (const Grid& grid = stage.map->grid(); grid.outside != kNoWall) {
        const auto [low, high] = grid.bounds();
        for (const Vec2 corner : {Vec2{low.x, high.y}, Vec2{high.x, low.y}}) {
            for (const Vec2 end : {low, high}) draw(corner, end, 1, colours[grid.outside]);
        }
    }
    // Thick lines would drown a crowded map.
    const std::vector<Linedef> linedefs = wall_lines(*stage.map);
    const double strokes =
        std::clamp(60 / std::sqrt(linedefs.size() + 1.0), 1 / plan.stroke, 2.0 + 1 / plan.stroke);
    for (const auto& [line, surface, is_see_through] : linedefs)
        draw(line.start, line.end, strokes, colours[surface]);

    // The ends of very short pieces would pile up, and roughen the line's edge.
    constexpr double kShortestPiece = 3;
    const std::vector<Vec2>& trail = stage.trail.points();
    for (std::size_t from = 0, to = 1; to < trail.size(); ++to) {
        if (length(trail[to] - trail[from]) * plan.scale < kShortestPiece && to + 1 < trail.size())
            continue;
        draw(trail[std::exchange(from, to)], trail[to], 1.3, plan.accent(kTrail));
    }
}

}  // namespace

FloorPlan::FloorPlan(const Stage& stage, const std::optional<Bounds>& part) {
    const Box box = stage.viewport.map_box();
    raster.reshape(box.width, box.height);
    is_gray = stage.format().channels == 1;
    const double side = std::min(box.width, box.height);
    stroke = std::max(side / 480, 1.0);

    Bounds bounds = part.value_or(stage.map->bounds());
    for (const Vec2 point : stage.trail.points()) bounds.include(point);
    bounds = bounds.padded(0.04 * std::max({bounds.size().x, bounds.size().y, 1e-3}));
    scale = std::min(box.width / bounds.size().x, box.height / bounds.size().y);
    y_is_up = stage.map->y_is_up();
    origin = Vec2{box.width / 2.0, box.height / 2.0} - step_along(bounds.centre());

    std::vector<Rgb> colours = map_colours(stage);
    if (has_areas_to_plan(*stage.map)) {
        colours[kNoWall] = kBeyond;
        paint_areas(stage, *this);
    } else {
        colours[kNoWall] = kFloor;
        for (int y = 0; y < box.height; ++y) std::fill_n(raster.row(y), box.width, kBeyond);
    }
    paint_grid(stage.map->grid(), colours, *this);
    paint_lines(stage, colours, *this);
}

}  // namespace rayreel
