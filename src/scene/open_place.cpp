#include "scene/open_place.hpp"

#include <algorithm>
#include <cmath>

namespace rayreel {

namespace {

/// Squares over a map, each with its distance from the nearest that is blocked or off the map.
class Clearances {
public:
    Clearances(const Bounds& bounds, double pitch)
        : low_(bounds.low),
          pitch_(pitch),
          width_(static_cast<int>(std::ceil(bounds.size().x / pitch))),
          height_(static_cast<int>(std::ceil(bounds.size().y / pitch))),
          steps_(static_cast<std::size_t>(width_ + 2) * (height_ + 2)) {}

    /// Calls `visit(centre, steps)` for each square.
    template <class Visit>
    void for_each(const Visit& visit) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x)
                visit(low_ + Vec2{x + 0.5, y + 0.5} * pitch_, at(x, y));
        }
    }

    void block(const Segment& line) {
        const Vec2 along = line.along();
        const int count =
            static_cast<int>(2 * (std::abs(along.x) + std::abs(along.y)) / pitch_) + 1;
        for (int i = 0; i <= count; ++i) {
            const Cell square = cell_at((line.at(1.0 * i / count) - low_) / pitch_);
            at(std::clamp(square.column, -1, width_), std::clamp(square.row, -1, height_)) = 0;
        }
    }

    /// A chamfer transform: one sweep down, and one back up.
    void measure() {
        for (const int way : {1, -1}) {
            for (int j = 0; j < height_; ++j) {
                const int y = way > 0 ? j : height_ - 1 - j;
                for (int i = 0; i < width_; ++i) relax(way > 0 ? i : width_ - 1 - i, y, way);
            }
        }
    }

    double distance_of(int steps) const { return (1.0 * steps / kStraight - 0.5) * pitch_; }

private:
    static constexpr int kStraight = 5;
    static constexpr int kDiagonal = 7;

    std::uint16_t& at(int x, int y) { return steps_[(y + 1) * (width_ + 2) + x + 1]; }

    void relax(int x, int y, int way) {
        const int straight = std::min(at(x - way, y), at(x, y - way)) + kStraight;
        const int diagonal = std::min(at(x - 1, y - way), at(x + 1, y - way)) + kDiagonal;
        at(x, y) = std::min<int>({at(x, y), straight, diagonal});
    }

    Vec2 low_;
    double pitch_;
    int width_;
    int height_;
    /// With a border of zeros.
    std::vector<std::uint16_t> steps_;
};

bool has_room_to_stand(const Map& map, Vec2 place) {
    const Area& area = map.areas()[map.area_at(place)];
    if (area.is_solid || area.door != 0 || area.floor_moves || area.ceiling_moves) return false;
    return area.is_sky || area.levels.ceiling - area.levels.floor > map.wall_height() / 2;
}

Clearances clearances_in(const Map& map, const std::vector<bool>& shunned) {
    constexpr double kSquaresAcross = 255;
    const Grid& grid = map.grid();
    const bool is_all_cells = !grid.cells.empty() && map.linedefs().empty();
    Bounds bounds = is_all_cells ? grid.bounds() : map.bounds();
    if (std::min(bounds.size().x, bounds.size().y) < map.wall_height() && !is_all_cells)
        bounds = bounds.padded(map.wall_height());
    const double side = std::max(bounds.size().x, bounds.size().y);
    Clearances clearances(bounds, is_all_cells ? 1 : side / kSquaresAcross);
    clearances.for_each([&](Vec2 centre, std::uint16_t& steps) {
        const Cell cell = cell_at(centre);
        const bool is_shunned =
            !shunned.empty() && grid.contains(cell) && shunned[grid.index_of(cell)];
        steps = is_shunned || grid.is_wall(cell) ? 0 : UINT16_MAX;
    });
    for (const Linedef& linedef : map.linedefs().all()) clearances.block(linedef.line);
    for (const Boundary& boundary : map.boundaries().all()) {
        const bool is_wall =
            map.areas()[boundary.left].is_solid || map.areas()[boundary.right].is_solid;
        if (is_wall && grid.cells.empty()) clearances.block(boundary.line);
    }
    clearances.measure();
    return clearances;
}

}  // namespace

std::optional<OpenPlace> most_open_place(const Map& map, const std::vector<bool>& shunned) {
    if (map.bounds().empty()) return std::nullopt;
    const Vec2 middle = map.bounds().centre();
    Clearances clearances = clearances_in(map, shunned);
    std::optional<OpenPlace> place;
    std::pair best(0, 0.0);
    clearances.for_each([&](Vec2 centre, int steps) {
        const std::pair merit(steps, -dot(centre - middle, centre - middle));
        if (merit <= best || !has_room_to_stand(map, centre)) return;
        best = merit;
        place = {centre, clearances.distance_of(steps)};
    });
    return place;
}

}  // namespace rayreel
