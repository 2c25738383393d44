#include "base/maths.hpp"

#include <sleef.h>

#include <numbers>

namespace rayreel::maths {

double sin(double radians) {
    return Sleef_cinz_sind1_u10purec(radians);
}
double cos(double radians) {
    return Sleef_cinz_cosd1_u10purec(radians);
}
double tan(double radians) {
    return Sleef_cinz_tand1_u10purec(radians);
}
double atan2(double y, double x) {
    return Sleef_cinz_atan2d1_u10purec(y, x);
}
double exp(double x) {
    return Sleef_cinz_expd1_u10purec(x);
}
double pow(double base, double exponent) {
    return Sleef_cinz_powd1_u10purec(base, exponent);
}

double to_degrees(double radians) {
    return radians / std::numbers::pi * 180;
}
double to_radians(double degrees) {
    return degrees / 180 * std::numbers::pi;
}

Vec2 direction(double degrees) {
    const double half_turns = std::fmod(degrees, 360) / 180;
    return {Sleef_cinz_cospid1_u05purec(half_turns), Sleef_cinz_sinpid1_u05purec(half_turns)};
}

double slope(double degrees) {
    const Vec2 along = direction(degrees);
    return along.y / along.x;
}

double angle_of(Vec2 direction) {
    return to_degrees(atan2(direction.y, direction.x));
}

}  // namespace rayreel::maths
