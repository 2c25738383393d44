#include "render/map/area_plan.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/vectorised.hpp"
#include "image/canvas.hpp"

namespace rayreel {

namespace {

/// The highest floor stays darker than a door, and than any but the darkest wall.
constexpr double kHighestFloorLevel = 96;
constexpr Rgb kStep = Rgb::gray(170);

/// By area.
std::vector<Rgb> floor_colours(const Stage& stage) {
    const Map& map = *stage.map;
    Interval heights{kEndless, -kEndless};
    for (const Boundary& boundary : map.boundaries().all()) {
        for (const AreaId id : {boundary.left, boundary.right}) {
            if (map.areas()[id].is_solid) continue;
            const double floor = map.areas()[id].levels.floor;
            heights = {std::min(heights.from, floor), std::max(heights.to, floor)};
        }
    }
    const double range = heights.to - heights.from;
    std::vector<Rgb> colours;
    for (const Area& area : map.areas()) {
        const double share =
            range > 0 ? std::clamp((area.levels.floor - heights.from) / range, 0.0, 1.0) : 0;
        const double level = FloorPlan::kFloor[0] * (1 - share) + kHighestFloorLevel * share;
        const Rgb own = stage.colour_of(stage.floor_of(area));
        const double mean = (own[0] + own[1] + own[2]) / 3.0;
        const double peak = std::max({own[0], own[1], own[2], 1});
        const auto channel = [&](int c) { return nearest(level * (1 + (own[c] - mean) / peak)); };
        colours.push_back(area.is_solid ? FloorPlan::kBeyond : Rgb::from_channels<3>(channel));
    }
    return colours;
}

/// Paints each row of pixels as the mean of a few lines across the map.
class FloorScanner {
public:
    FloorScanner(const Stage& stage, FloorPlan& plan)
        : map_(*stage.map), plan_(plan), colours_(floor_colours(stage)) {}

    void paint_row(int y) {
        sums_.assign(plan_.raster.width(), {});
        for (int line = 0; line < kLines; ++line) scan(y + (line + 0.5) / kLines);
        for (int x = 0; x < plan_.raster.width(); ++x) {
            const Sum& sum = sums_[x];
            plan_.raster.row(y)[x] =
                Rgb::from_channels<3>([&](int c) { return nearest(sum.colour[c]); });
            if (sum.door != 0 && !map_.grid().is_wall(cell_at(plan_.point_at({x + 0.5, y + 0.5}))))
                plan_.door_pixels.push_back({x, y, sum.door, sum.door_share});
        }
    }

private:
    static constexpr int kLines = 4;

    struct Sum {
        std::array<double, 3> colour{};
        std::uint32_t door = 0;
        double door_share = 0;
    };

    void scan(double y) {
        const double width = plan_.raster.width();
        const Segment way{plan_.point_at({0, y}), plan_.point_at({width, y})};
        crossings_.clear();
        map_.boundaries().for_each_near(way, 0, [&](const Boundary& boundary) {
            const Vec2 along = boundary.line.along();
            if (const auto x = x_at_row(boundary.line, way.start.y))
                crossings_.emplace_back(*x, along.x / along.y,
                                        along.y > 0 ? boundary.right : boundary.left);
        });
        std::ranges::sort(crossings_);
        double from = 0;
        for (const auto& [x, slope, area_before] : crossings_) {
            const double to = std::clamp(plan_.pixel_at({x, 0}).x, 0.0, width);
            add_span(from, to, area_before);
            from = to;
        }
        add_span(from, width, map_.area_at(way.end));
    }

    void add_span(double from, double to, AreaId area) {
        const std::uint32_t door = map_.areas()[area].door;
        for (int x = static_cast<int>(from); x < to; ++x) {
            const double share = (std::min<double>(x + 1, to) - std::max<double>(x, from)) / kLines;
            Sum& sum = sums_[x];
            for (int c = 0; c < 3; ++c) sum.colour[c] += share * colours_[area][c];
            if (door == 0) continue;
            sum.door = door;
            sum.door_share += share;
        }
    }

    const Map& map_;
    FloorPlan& plan_;
    std::vector<Rgb> colours_;
    std::vector<Sum> sums_;
    std::vector<std::tuple<double, double, AreaId>> crossings_;
};

bool is_step_between(const Area& a, const Area& b) {
    const auto moves = [](const Area& area) { return area.floor_moves || area.ceiling_moves; };
    const bool has_lintel =
        a.is_sky != b.is_sky || (!a.is_sky && a.levels.ceiling != b.levels.ceiling);
    return a.levels.floor != b.levels.floor || has_lintel || moves(a) || moves(b);
}

void paint_steps(const Map& map, FloorPlan& plan) {
    Canvas canvas;
    canvas.open(plan.raster);
    for (const Boundary& boundary : map.boundaries().all()) {
        const Area& left = map.areas()[boundary.left];
        const Area& right = map.areas()[boundary.right];
        const bool is_door = left.door != right.door;
        if (left.is_solid || right.is_solid || !(is_door || is_step_between(left, right))) continue;
        const Segment line{plan.pixel_at(boundary.line.start), plan.pixel_at(boundary.line.end)};
        // Short ones fade, or they would drown the floors of a crowded map.
        const double opacity = 0.6 * std::min(length(line.along()) / (4 * plan.stroke), 1.0);
        canvas.line(line, plan.stroke, {is_door ? plan.accent(FloorPlan::kDoor) : kStep, opacity});
    }
}

}  // namespace

bool has_areas_to_plan(const Map& map) {
    const auto is_own_area = [&](AreaId id) {
        return id != 0 && (!map.areas()[id].is_solid || map.grid().cells.empty());
    };
    return std::ranges::any_of(map.boundaries().all(), [&](const Boundary& boundary) {
        return is_own_area(boundary.left) || is_own_area(boundary.right);
    });
}

void paint_areas(const Stage& stage, FloorPlan& plan) {
    FloorScanner scanner(stage, plan);
    for (int y = 0; y < plan.raster.height(); ++y) scanner.paint_row(y);
    paint_steps(*stage.map, plan);
}

}  // namespace rayreel
