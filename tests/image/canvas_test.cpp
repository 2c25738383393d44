#include "image/canvas.hpp"

#include <numbers>
#include <numeric>

#include "support/property.hpp"

namespace rayreel {
namespace {

/// The white that `draw` leaves in 40 × 30 black pixels, in pixels.
template <class Draw>
double area_of(const Draw& draw) {
    Raster raster;
    raster.reshape(40, 30);
    Canvas canvas;
    canvas.open(raster);
    draw(canvas);
    double white = 0;
    for (int i = 0; i < 42 * 30; ++i) white += raster.row(i / 42)[i % 42 - 1][0];
    return white / 255;
}

constexpr Paint kWhite{Rgb::gray(255)};

TEST(Canvas, ATriangleCoversItsArea) {
    check_property(200, [] {
        std::array<Vec2, 3> corners;
        for (Vec2& corner : corners)
            corner = {std::clamp(any_real(-5, 45), 0.0, 40.0),
                      std::clamp(any_real(-5, 35), 0.0, 30.0)};
        const double area = std::abs(cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
        RC_ASSERT(std::abs(area_of([&](Canvas& canvas) { canvas.fill(corners, kWhite); }) - area) <
                  0.3);
    });
}

TEST(Canvas, ALineHasRoundEndsAndStopsAtTheBox) {
    const auto area = [](Segment line, double width) {
        return area_of([&](Canvas& canvas) { canvas.line(line, width, kWhite); });
    };
    EXPECT_NEAR(area({{20, 15}, {20, 15}}, 10), 25 * std::numbers::pi, 0.6);
    EXPECT_NEAR(area({{30, 20}, {10, 5}}, 2), 50 + std::numbers::pi, 0.6);
    EXPECT_NEAR(area({{-1e6, 7.3}, {1e6, 7.3}}, 3), 120, 0.3);
    EXPECT_EQ(area({{-9, -9}, {50, -9}}, 3), 0);
}

}  // namespace
}  // namespace rayreel
