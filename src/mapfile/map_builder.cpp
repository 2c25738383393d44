#include "mapfile/map_builder.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "world/outlines.hpp"

namespace rayreel {

namespace {

void check_within_limits(Vec2 point) {
    if (is_within_limits(point)) return;
    throw InputError("({}, {}) is past the limit of ±{}", point.x, point.y, limits::kCoordinate);
}

template <class Item>
void reverse_rows(std::vector<Item>& cells, int width) {
    for (auto top = cells.begin(), end = cells.end(); end - top > width; top += width, end -= width)
        std::swap_ranges(top, top + width, end - width);
}

}  // namespace

SurfaceId MapBuilder::add_surface(Surface surface) {
    parts_.surfaces.push_back(std::move(surface));
    return parts_.surfaces.size() - 1;
}

AreaId MapBuilder::add_area(Area area) {
    if (parts_.areas.size() > limits::kAreas)
        throw InputError("more areas than the limit of {}", limits::kAreas);
    parts_.areas.push_back(std::move(area));
    return parts_.areas.size() - 1;
}

void MapBuilder::add_outline(std::vector<Vec2> points, AreaId area) {
    std::ranges::for_each(points, check_within_limits);
    check_outline(points);
    parts_.outlines.push_back({std::move(points), area});
}

void MapBuilder::add_linedef(const Linedef& linedef) {
    if (parts_.linedefs.size() == limits::kLinedefs)
        throw InputError("more linedefs than the limit of {}", limits::kLinedefs);
    check_within_limits(linedef.line.start);
    check_within_limits(linedef.line.end);
    parts_.linedefs.push_back(linedef);
}

void MapBuilder::add_chain(std::span<const Vec2> corners, bool is_closed, SurfaceId surface) {
    for (std::size_t i = 1; i < corners.size(); ++i)
        add_linedef({{corners[i - 1], corners[i]}, surface});
    if (is_closed && corners.size() > 2) add_linedef({{corners.back(), corners.front()}, surface});
}

void MapBuilder::set_grid(AreaGrid grid) {
    parts_.cell_areas = std::move(grid.areas);
    parts_.grid = std::move(static_cast<Grid&>(grid));
}

std::uint32_t MapBuilder::add_side(const Side& side) {
    parts_.sides.push_back(side);
    return parts_.sides.size() - 1;
}

void MapBuilder::add_boundary(const Boundary& boundary) {
    if (parts_.boundaries.size() == limits::kBoundaries)
        throw InputError("more lines between areas than the limit of {}", limits::kBoundaries);
    check_within_limits(boundary.line.start);
    check_within_limits(boundary.line.end);
    parts_.boundaries.push_back(boundary);
}

void MapBuilder::add_prop(Prop prop) {
    if (parts_.props.size() == limits::kListItems)
        throw InputError("more sprites than the limit of {}", limits::kListItems);
    check_within_limits(prop.position);
    parts_.props.push_back(std::move(prop));
}

void MapBuilder::set_start(MapStart start) {
    check_within_limits(start.position);
    start_ = start;
}

void MapBuilder::flip(int bottom, Mark since) {
    const auto flip_point = [&](Vec2& point) {
        point.y = bottom - point.y;
        check_within_limits(point);
    };
    for (Linedef& linedef : std::span(parts_.linedefs).subspan(since.linedefs)) {
        flip_point(linedef.line.start);
        flip_point(linedef.line.end);
    }
    for (Outline& outline : std::span(parts_.outlines).subspan(since.outlines))
        std::ranges::for_each(outline.points, flip_point);
    const auto flip_pose = [&](auto& pose) {
        flip_point(pose.position);
        pose.angle = 0 - pose.angle;
    };
    std::ranges::for_each(std::span(parts_.props).subspan(since.props), flip_pose);
    if (start_) flip_pose(*start_);

    Grid& grid = parts_.grid;
    if (grid.cells.empty()) return;
    Vec2 corner{grid.bounds().low.x, grid.bounds().high.y};
    flip_point(corner);
    grid.corner = cell_at(corner);
    reverse_rows(grid.cells, grid.width);
    reverse_rows(parts_.cell_areas, grid.width);
    std::ranges::reverse(grid.symbols);
}

Map MapBuilder::finish(double wall_height, bool y_is_up) && {
    parts_.wall_height = wall_height;
    parts_.y_is_up = y_is_up;
    return Map(std::move(parts_));
}

}  // namespace rayreel
