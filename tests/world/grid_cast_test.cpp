#include "world/grid_cast.hpp"

#include "base/maths.hpp"
#include "support/property.hpp"
#include "support/scenes.hpp"

namespace rayreel {
namespace {

double depth_of(const Grid& grid, Vec2 origin, Vec2 direction) {
    const auto hit = cast(grid, OpenSquares(grid), {origin, direction});
    return hit ? hit->depth : kEndless;
}

TEST(GridCast, RaysAlongAnAxisWithEitherZero) {
    const Grid hall = grid_of({"######", "#....#", "#....#", "######"});
    for (const double zero : {0.0, -0.0}) {
        EXPECT_EQ(depth_of(hall, {1.5, 1.25}, {1, zero}), 3.5);
        EXPECT_EQ(depth_of(hall, {1.5, 1.25}, {-1, zero}), 0.5);
        EXPECT_EQ(depth_of(hall, {1.5, 1.25}, {zero, 1}), 1.75);
        EXPECT_EQ(depth_of(hall, {1.5, 1.25}, {zero, -2}), 0.125);
        EXPECT_EQ(depth_of(hall, {2, 2}, {1, zero}), 3);
        EXPECT_EQ(depth_of(hall, {2, 2}, {zero, -1}), 1);
    }
}

TEST(GridCast, NoRaySlipsThroughTheCornerOfDiagonalWalls) {
    const Grid rising = grid_of({".#", "#."}, kNoWall);
    EXPECT_EQ(depth_of(rising, {0.5, 0.5}, {1, 1}), 0.5);
    EXPECT_EQ(depth_of(rising, {1.5, 1.5}, {-1, -1}), 0.5);
    const Grid falling = grid_of({"#.", ".#"}, kNoWall);
    EXPECT_EQ(depth_of(falling, {1.5, 0.5}, {-1, 1}), 0.5);
    EXPECT_EQ(depth_of(falling, {0.5, 1.5}, {1, -1}), 0.5);
}

TEST(GridCast, ACameraAgainstAWallSeesItAtOnceAndCanLookAway) {
    const Grid hall = grid_of({"#...#"});
    EXPECT_EQ(depth_of(hall, {1, 0.5}, {-1, 0}), 0);
    EXPECT_EQ(depth_of(hall, {1, 0.5}, {1, 0}), 3);
    EXPECT_EQ(depth_of(hall, {4, 0.5}, {1, 0}), 0);
    EXPECT_EQ(depth_of(hall, {4, 0.5}, {-1, 0}), 3);
    EXPECT_EQ(depth_of(hall, {4, 0.25}, {0, 1}), 0.75);
}

TEST(GridCast, ACameraOnAWallsCornerLooksPastIt) {
    EXPECT_EQ(depth_of(grid_of({".#", ".."}), {1, 1}, {-1, -1}), 1);
}

TEST(GridCast, BeyondTheGridAndAShortRowLiesTheOutside) {
    const std::vector<std::string> rows{".......", "..", "......#"};
    EXPECT_EQ(depth_of(grid_of(rows), {0.5, 0.5}, {1, 0}), 6.5);
    EXPECT_EQ(depth_of(grid_of(rows), {0.5, 1.5}, {1, 0}), 1.5);
    EXPECT_EQ(depth_of(grid_of(rows), {0.5, 0.5}, {0, 1}), 2.5);
    EXPECT_EQ(depth_of(grid_of(rows, kNoWall), {0.5, 1.5}, {1, 0}), kEndless);
    EXPECT_EQ(depth_of(grid_of(rows, kNoWall), {-1000, 2.5}, {1, 0}), 1006);
    EXPECT_EQ(depth_of(grid_of(rows, kNoWall), {-1000, 2.5}, {-1, 0}), kEndless);
}

TEST(GridCast, RaysGoOnDownALongHall) {
    const Grid hall = grid_of({std::string(500, '.') + '#'});
    EXPECT_EQ(depth_of(hall, {0.5, 0.5}, {1, 0}), 499.5);
    EXPECT_EQ(depth_of(hall, {0.5, 0.5}, {1, 1.0 / 512}), 256);
}

TEST(GridCast, ARayFromInsideAWallStopsAtTheFirstFaceAfterFloor) {
    EXPECT_EQ(depth_of(grid_of({"##..#"}), {0.5, 0.5}, {1, 0}), 3.5);
    EXPECT_EQ(depth_of(grid_of({"##..#"}), {-9, 0.5}, {1, 0}), 13);
    EXPECT_EQ(depth_of(grid_of({"##..#"}), {0.5, 0.5}, {-1, 0}), kEndless);
}

/// Tries every face between floor and wall.
double depth_by_brute_force(const Grid& grid, Vec2 origin, Vec2 ray) {
    double nearest = kEndless;
    const int across = ray.x < 0 ? -1 : 1;
    const int down = ray.y < 0 ? -1 : 1;
    for (int line = 0; line <= std::max(grid.width, grid.height); ++line) {
        const double to_column = (line - origin.x) / ray.x;
        const Cell beside{across < 0 ? line - 1 : line, cell_at(origin + ray * to_column).row};
        if (to_column > 0 && grid.is_wall(beside) &&
            !grid.is_wall({beside.column - across, beside.row})) {
            nearest = std::min(nearest, to_column);
        }
        const double to_row = (line - origin.y) / ray.y;
        const Cell below{cell_at(origin + ray * to_row).column, down < 0 ? line - 1 : line};
        if (to_row > 0 && grid.is_wall(below) && !grid.is_wall({below.column, below.row - down})) {
            nearest = std::min(nearest, to_row);
        }
    }
    return nearest;
}

TEST(GridCast, AFanAgreesWithBruteForce) {
    check_property(300, [] {
        const int side = *rc::gen::element(6, 20, 150);
        const Grid grid =
            grid_of(any_rows(any_int(1, side), any_int(1, side), *rc::gen::element(0, 1, 10, 40)),
                    any_int(0, 1));
        const Vec2 forward = maths::direction(any_real(0, 360));
        const RayFan fan{{any_real(-5, grid.width + 5), any_real(-5, grid.height + 5)},
                         forward,
                         right_of(forward) * any_real(0.05, 3),
                         any_int(1, 150)};
        Hits hits;
        hits.reset(fan.count);
        cast(grid, OpenSquares(grid), fan, hits);
        for (int i = 0; i < fan.count; ++i) {
            RC_ASSERT(hits.depths[i] == depth_by_brute_force(grid, fan.origin, fan.ray(i)));
        }
    });
}

// Whole places and round angles send rays along lines and through corners, where a skip could err.
TEST(GridCast, SkippingOpenFloorChangesNothing) {
    check_property(150, [] {
        const int side = any_int(16, 200);
        Grid grid = grid_of(std::vector(any_int(16, 200), std::string(side, '.')), any_int(0, 1));
        grid.corner = {any_int(-9, 9), any_int(-9, 9)};
        for (int walls = any_int(0, 30); walls > 0; --walls) {
            grid.cells[any_int(0, static_cast<int>(grid.cells.size()) - 1)] = kPlainWall;
        }
        Grid solid = grid;
        std::ranges::fill(solid.cells, kPlainWall);
        const OpenSquares none(solid);
        const Vec2 forward = maths::direction(45 * any_int(0, 7));
        const RayFan fan{Vec2{0.5 * any_int(-9, 2 * side), 0.5 * any_int(-9, 2 * grid.height)},
                         forward, right_of(forward) * *rc::gen::element(1e-9, 0.25, 1.0, 50.0),
                         512};
        Hits hits;
        hits.reset(fan.count);
        cast(grid, OpenSquares(grid), fan, hits);
        for (int i = 0; i < fan.count; ++i) {
            const auto hit = cast(grid, none, {fan.origin, fan.ray(i)});
            RC_ASSERT(hits.depths[i] == (hit ? hit->depth : kEndless));
        }
    });
}

}  // namespace
}  // namespace rayreel
