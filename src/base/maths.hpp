#pragma once

#include "base/vec2.hpp"

/// Functions that give the same bits on every platform, as those of the C libraries do not.
namespace rayreel::maths {

double sin(double radians);
double cos(double radians);
double tan(double radians);
double atan2(double y, double x);
double exp(double x);
double pow(double base, double exponent);

double to_degrees(double radians);
double to_radians(double degrees);

/// The unit vector at an angle. Exact at right angles, where a zero may be negative.
Vec2 direction(double degrees);
/// The tangent of an angle in degrees.
double slope(double degrees);
/// In degrees, from -180 to 180.
double angle_of(Vec2 direction);

inline double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

/// exp(-x) for x >= 0, within 1e-13. Unlike `exp`, it lets a loop be vectorised.
inline double fade(double x) {
    const double part = (x < 32 ? x : 32) * (-1.0 / 64);
    double value = 1;
    for (int term = 9; term > 0; --term) value = 1 + value * (part * (1.0 / term));
    for (int doubling = 0; doubling < 6; ++doubling) value *= value;
    return value;
}

/// Rises from 0 to 1 as `share` does, with no slope at either end.
inline double smooth(double share) {
    return share * share * (3 - 2 * share);
}

}  // namespace rayreel::maths
