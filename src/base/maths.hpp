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

/// Rises from 0 to 1 as `share` does, with no slope at either end.
inline double smooth(double share) {
    return share * share * (3 - 2 * share);
}

}  // namespace rayreel::maths
