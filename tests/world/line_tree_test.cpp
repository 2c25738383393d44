#include "world/line_tree.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace rayreel {
namespace {

struct NumberedLine {
    Segment line;
    int number;
};

TEST(LineTree, VisitsEveryLineWithinReachAndFewOthers) {
    std::mt19937 chance(1);
    // On a coarse lattice, many only just touch, and some have no length.
    const auto any_line = [&](unsigned longest) {
        const auto any = [&](unsigned most) { return static_cast<double>(chance() % (most + 1)); };
        const Vec2 start{any(40), any(40)};
        return Segment{start, start + Vec2{any(2 * longest) - longest, any(2 * longest) - longest}};
    };
    std::vector<NumberedLine> lines(1000);
    for (int i = 0; i < 1000; ++i) lines[i] = {any_line(1), i};
    const LineTree<NumberedLine> tree(lines);
    for (int turn = 0; turn < 200; ++turn) {
        const Segment way = any_line(turn % 2 == 0 ? 1 : 40);
        const double reach = 0.5 * (turn % 3);
        std::set<int> visited;
        tree.for_each_near(way, reach,
                           [&](const NumberedLine& item) { visited.insert(item.number); });
        for (const auto& [line, number] : lines)
            ASSERT_TRUE(visited.contains(number) || distance_between(way, line) > reach) << turn;
        EXPECT_LT(visited.size(), 300);
    }
}

TEST(LineTree, VisitsFewOfLongSlantingLinesSideBySide) {
    std::vector<NumberedLine> lines(1000);
    for (int i = 0; i < 1000; ++i) lines[i] = {{{1.0 * i, 0}, {i + 5000.0, 3000}}, i};
    const LineTree<NumberedLine> tree(lines);
    for (const auto& [line, number] : lines) {
        std::set<int> visited;
        tree.for_each_near(line, 0, [&](const NumberedLine& item) { visited.insert(item.number); });
        ASSERT_TRUE(visited.contains(number));
        ASSERT_LT(visited.size(), 10);
    }
}

}  // namespace
}  // namespace rayreel
