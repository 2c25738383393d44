#include "world/outlines.hpp"

#include <gtest/gtest.h>

#include <random>

namespace rayreel {
namespace {

/// Exact for small whole numbers. A point on an edge counts as lying just to its east.
bool holds(const Outline& outline, Vec2 point) {
    bool is_inside = false;
    Vec2 from = outline.points.back();
    for (const Vec2 to : outline.points) {
        const double side =
            (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        if ((from.y <= point.y) != (to.y <= point.y) && side * (to.y - from.y) > 0)
            is_inside = !is_inside;
        from = to;
    }
    return is_inside;
}

TEST(Outlines, FindTheLastAreaAroundAPointWhateverWasAskedBefore) {
    std::mt19937 chance(1);
    // On a coarse lattice, many ways run along edges and through corners.
    const auto any_point = [&] {
        return Vec2{static_cast<double>(chance() % 9), static_cast<double>(chance() % 9)};
    };
    for (int turn = 0; turn < 50; ++turn) {
        std::vector<Outline> all(6);
        for (AreaId area = 0; area < all.size(); ++area)
            all[area] = {{any_point(), any_point(), any_point(), any_point()}, area};
        Outlines outlines(all);
        for (int step = 0; step < 200; ++step) {
            const Vec2 point = any_point();
            std::optional<AreaId> expected;
            for (const Outline& outline : all)
                expected = holds(outline, point) ? outline.area : expected;
            ASSERT_EQ(outlines.area_at(point), expected) << turn << ", " << step;
        }
    }
}

}  // namespace
}  // namespace rayreel
