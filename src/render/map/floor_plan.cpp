#include "render/map/floor_plan.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/vectorised.hpp"
#include "image/canvas.hpp"

namespace rayreel {

namespace {

constexpr Rgb kBeyond = Rgb::gray(14);
constexpr Rgb kFloor = Rgb::gray(34);
constexpr Rgb kTrail{70, 160, 235};

/// By surface. Walls are lightened, so that a black one stands out from the floor.
std::vector<Rgb> map_colours(const Stage& stage) {
    std::vector<Rgb> colours;
    for (const Surface& surface : stage.map->surfaces()) {
        const Rgb own = stage.colour_of(surface);
        colours.push_back(Rgb::from_channels<3>([&](int c) { return 70 + own[c] * 5 / 9; }));
    }
    colours[kNoWall] = kFloor;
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
void paint_grid(const Grid& grid, const std::vector<Rgb>& colours, FloorPlan& plan) {
    using Sum = std::array<double, 3>;
    Raster& raster = plan.raster;
    const Vec2 start = plan.pixel_at(grid.bounds().low);
    std::vector<Sum> columns;
    for (int y = 0; y < raster.height(); ++y) {
        columns.assign(grid.width, {});
        for_each_overlap(y, start.y, plan.scale, grid.height, [&](int row, double share) {
            for (int column = 0; column < grid.width; ++column) {
                const Rgb colour = colours[grid.cells[row * grid.width + column]];
                for (int c = 0; c < 3; ++c) columns[column][c] += share * (colour[c] - kBeyond[c]);
            }
        });
        for (int x = 0; x < raster.width(); ++x) {
            Sum sum{};
            for_each_overlap(x, start.x, plan.scale, grid.width, [&](int column, double share) {
                for (int c = 0; c < 3; ++c) sum[c] += share * columns[column][c];
            });
            raster.row(y)[x] =
                Rgb::from_channels<3>([&](int c) { return nearest(kBeyond[c] + sum[c]); });
        }
    }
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
    const auto& linedefs = stage.map->linedefs().all();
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

FloorPlan::FloorPlan(const Stage& stage) {
    const Box box = stage.viewport.map_box();
    raster.reshape(box.width, box.height);
    is_gray = stage.format().channels == 1;
    const double side = std::min(box.width, box.height);
    stroke = std::max(side / 480, 1.0);

    Bounds bounds = stage.map->bounds();
    for (const Vec2 point : stage.trail.points()) bounds.include(point);
    bounds = bounds.padded(0.04 * std::max({bounds.size().x, bounds.size().y, 1e-3}));
    scale = std::min(box.width / bounds.size().x, box.height / bounds.size().y);
    y_is_up = stage.map->y_is_up();
    origin = Vec2{box.width / 2.0, box.height / 2.0} - step_along(bounds.centre());

    const std::vector<Rgb> colours = map_colours(stage);
    paint_grid(stage.map->grid(), colours, *this);
    paint_lines(stage, colours, *this);
}

}  // namespace rayreel
