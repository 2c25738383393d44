#include "world/grid_cast.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// A ray's progress along one axis of the grid.
class AxisWalk {
public:
    AxisWalk(double origin, double direction, int cell)
        : origin_(origin),
          speed_(std::abs(direction)),
          per_unit_(1 / direction),
          step_(direction < 0 ? -1 : 1) {
        move_to(cell);
    }

    int cell() const { return cell_; }
    int step() const { return step_; }
    /// The depth at which the ray leaves its cell. It is not a running sum, so it never drifts.
    double exit() const { return exit_; }
    void advance() { move_to(cell_ + step_); }

    /// The depth at which the ray leaves the cells from `first` to `last`.
    double exit_from(int first, int last) const { return exit_of(step_ < 0 ? first : last); }

    /// Ends where `advance` would, past every line that the ray crosses before `depth`.
    void skip_to(double depth) {
        constexpr double kRounding = 1e-6;
        const double lines = at_least((depth - exit_) * speed_ + (1 - kRounding), 0.0);
        move_to(cell_ + step_ * static_cast<int>(lines));
        while (exit_ < depth) advance();
    }

    /// Whether the ray will stay outside the `size` cells from `first` from here on.
    bool has_left(int first, int size) const {
        if (std::isinf(per_unit_)) return cell_ < first || cell_ >= first + size;
        return step_ < 0 ? cell_ < first : cell_ >= first + size;
    }

private:
    double exit_of(int cell) const {
        const int line = step_ < 0 ? cell : cell + 1;
        return std::isinf(per_unit_) ? kEndless : (line - origin_) * per_unit_;
    }

    void move_to(int cell) {
        cell_ = cell;
        exit_ = exit_of(cell);
    }

    double origin_;
    double speed_;
    double per_unit_;
    int step_;
    int cell_ = 0;
    double exit_ = 0;
};

/// How far the plane of a cell's face is from `origin`, against the face's normal.
double distance_to_face(Vec2 origin, Cell cell, Vec2 normal) {
    const Vec2 corner{cell.column + at_least(normal.x, 0.0), cell.row + at_least(normal.y, 0.0)};
    return dot(origin - corner, normal);
}

RAYREEL_VECTORISED void fill_depths(RayFan fan, int first, int end, GridHit hit, double* depths) {
    const double distance = distance_to_face(fan.origin, hit.cell, hit.normal);
    for (int index = first; index < end; ++index) {
        depths[index] = depth_of_plane(fan.ray(index), distance, hit.normal);
    }
}

/// The cell in which the walk starts: a ray from far outside skips to within two cells of the grid.
/// None if it passes by.
std::optional<Cell> first_cell(const Grid& grid, const Ray& ray) {
    const Bounds near = grid.bounds().padded(1.5);
    if (near.nearest_to(ray.origin) != ray.origin) {
        const auto inside = near.clip({ray.origin, ray.origin + ray.direction}, {0, kEndless});
        if (!inside) return std::nullopt;
        return cell_at(ray.origin + ray.direction * inside->from);
    }
    const Cell cell = cell_at(ray.origin);
    const bool is_on_a_line = cell.column == ray.origin.x || cell.row == ray.origin.y;
    return is_on_a_line ? grid.floor_at(ray.origin, ray.direction).value_or(cell) : cell;
}

/// Casts a fan by halving it. A whole cell cannot hide between two rays that meet the same face,
/// so the rays between them meet it too, and need no walk.
class FanCaster {
public:
    FanCaster(const Grid& grid, const OpenSquares& open_squares, const RayFan& fan, Hits& hits)
        : grid_(grid),
          open_squares_(open_squares),
          fan_(fan),
          spacing_(fan.spacing()),
          hits_(hits),
          starts_on_floor_(grid.floor_at(fan.origin)) {}

    void cast_all() { cast_between(cast_one(0, 0), cast_one(fan_.count - 1, 0)); }

private:
    struct Sample {
        int index;
        std::optional<GridHit> hit;
    };

    Sample cast_one(int index, double clear_depth) {
        const auto hit = cast(grid_, open_squares_, {fan_.origin, fan_.ray(index)}, clear_depth);
        if (hit) {
            hits_.depths[index] = hit->depth;
            // The point of its plane that is nearest to (0, 0), so that each plane has its own
            // face.
            const Vec2 anchor = hit->normal * -distance_to_face({}, hit->cell, hit->normal);
            hits_.face_of_ray[index] = hits_.add({hit->normal, anchor, grid_.at(hit->cell)});
        }
        return {index, hit};
    }

    bool share_a_face(const Sample& a, const Sample& b) const {
        return starts_on_floor_ && a.hit && b.hit && a.hit->cell == b.hit->cell &&
               a.hit->normal == b.hit->normal;
    }

    /// Up to this depth the gap between two rays is too narrow for a cell, and neither has met one.
    double clear_depth_between(const Sample& left, const Sample& right) const {
        constexpr double kPastACell = 2;
        if (!starts_on_floor_) return 0;
        const double narrow = 0.9 / ((right.index - left.index) * spacing_);
        return std::min({narrow, hits_.depths[left.index], hits_.depths[right.index],
                         limits::kCoordinate}) -
               kPastACell;
    }

    void cast_between(const Sample& left, const Sample& right) {
        if (right.index - left.index < 2) return;
        if (!share_a_face(left, right)) {
            const Sample middle =
                cast_one((left.index + right.index) / 2, clear_depth_between(left, right));
            cast_between(left, middle);
            cast_between(middle, right);
            return;
        }
        fill_depths(fan_, left.index + 1, right.index, *left.hit, hits_.depths.data());
        std::uint32_t* const faces = hits_.face_of_ray.data();
        std::fill(faces + left.index + 1, faces + right.index + 1, faces[left.index]);
    }

    const Grid& grid_;
    const OpenSquares& open_squares_;
    const RayFan& fan_;
    double spacing_;
    Hits& hits_;
    bool starts_on_floor_;
};

}  // namespace

std::optional<GridHit> cast(const Grid& grid, const OpenSquares& open_squares, const Ray& ray,
                            double clear_depth) {
    const auto start = first_cell(grid, ray);
    if (!start) return std::nullopt;
    AxisWalk x(ray.origin.x, ray.direction.x, start->column);
    AxisWalk y(ray.origin.y, ray.direction.y, start->row);
    const auto skip_to = [&](double depth) {
        x.skip_to(depth);
        y.skip_to(depth);
    };
    if (clear_depth > 0) skip_to(clear_depth);
    for (bool was_on_floor = !grid.is_wall(*start);;) {
        // One axis at a time, also at a corner, so that no ray slips between diagonal walls.
        const bool crosses_x = x.exit() < y.exit();
        if (crosses_x) {
            x.advance();
        } else {
            y.advance();
        }
        const Cell cell{x.cell(), y.cell()};
        const bool is_wall = grid.is_wall(cell);
        if (is_wall && was_on_floor) {
            const Vec2 normal = crosses_x ? Vec2{-1.0 * x.step(), 0} : Vec2{0, -1.0 * y.step()};
            const double distance = distance_to_face(ray.origin, cell, normal);
            return GridHit{depth_of_plane(ray.direction, distance, normal), cell, normal};
        }
        was_on_floor = !is_wall;
        if (!grid.contains(cell)) {
            if (x.has_left(grid.corner.column, grid.width) ||
                y.has_left(grid.corner.row, grid.height))
                return std::nullopt;
        } else if (const auto square = open_squares.around(cell)) {
            skip_to(at_most(x.exit_from(square->first.column, square->last.column),
                            y.exit_from(square->first.row, square->last.row)));
        }
    }
}

void cast(const Grid& grid, const OpenSquares& open_squares, const RayFan& fan, Hits& hits) {
    FanCaster(grid, open_squares, fan, hits).cast_all();
}

}  // namespace rayreel
