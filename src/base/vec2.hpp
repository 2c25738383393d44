#pragma once

#include <cmath>
#include <compare>

namespace rayreel {

/// A point or a direction on the map: x runs along a row, y down the rows.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend auto operator<=>(const Vec2&, const Vec2&) = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}
constexpr Vec2 operator*(Vec2 a, double scale) {
    return {a.x * scale, a.y * scale};
}
constexpr Vec2 operator/(Vec2 a, double scale) {
    return {a.x / scale, a.y / scale};
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` points to the right of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// A quarter turn to the viewer's right.
constexpr Vec2 right_of(Vec2 a) {
    return {-a.y, a.x};
}

}  // namespace rayreel
