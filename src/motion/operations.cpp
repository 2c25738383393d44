#include "motion/operations.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <tuple>

#include "base/maths.hpp"

namespace rayreel::operations {

namespace {

double square_root(double x) {
    return std::sqrt(x);
}
double absolute(double x) {
    return std::abs(x);
}
double round_down(double x) {
    return std::floor(x);
}
double least(double a, double b) {
    return std::min(a, b);
}
double greatest(double a, double b) {
    return std::max(a, b);
}
double clamp(double x, double low, double high) {
    return std::min(std::max(x, low), high);
}
/// Takes the sign of the divisor, so that `mod(-1, 4)` is 3 and cycles carry on below zero.
double modulo(double x, double divisor) {
    return x - divisor * std::floor(x / divisor);
}

double smoothstep(double from, double to, double x) {
    return maths::smooth(clamp((x - from) / (to - from), 0, 1));
}

/// From -1 to 1, by SplitMix64's mixing of the bits of a whole number.
double value_at_whole(double whole) {
    // Adding 0 makes -0 into 0.
    std::uint64_t bits = std::bit_cast<std::uint64_t>(whole + 0.0) + 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ bits >> 31) >> 11) * 0x1p-52 - 1;
}

double noise(double x) {
    const double whole = std::floor(x);
    const double part = x - whole;
    // Has neither slope nor curvature at its ends, so a camera that it shakes does not jerk.
    const double share = part * part * part * (part * (6 * part - 15) + 10);
    return clamp(maths::lerp(value_at_whole(whole), value_at_whole(whole + 1), share), -1, 1);
}

template <auto kFunction, int kArity>
constexpr Operation operation(std::string_view name, int precedence = 0) {
    const auto apply = [](const double* values) -> double {
        std::array<double, kArity> arguments{};
        std::copy_n(values, kArity, arguments.begin());
        if (std::ranges::any_of(arguments, [](double x) { return std::isnan(x); }))
            return std::nan("");
        return std::apply(kFunction, arguments);
    };
    return {name, kArity, apply, precedence};
}

double choose(const double* values) {
    return std::isnan(values[0]) ? values[0] : values[values[0] != 0 ? 1 : 2];
}

}  // namespace

std::span<const Operation> functions() {
    static constexpr std::array kFunctions{
        operation<absolute, 1>("abs"),
        operation<maths::atan2, 2>("atan2"),
        operation<clamp, 3>("clamp"),
        operation<maths::cos, 1>("cos"),
        operation<maths::to_degrees, 1>("deg"),
        operation<maths::exp, 1>("exp"),
        operation<round_down, 1>("floor"),
        operation<maths::lerp, 3>("lerp"),
        operation<greatest, 2>("max"),
        operation<least, 2>("min"),
        operation<modulo, 2>("mod"),
        operation<noise, 1>("noise"),
        operation<maths::to_radians, 1>("rad"),
        operation<maths::sin, 1>("sin"),
        operation<smoothstep, 3>("smoothstep"),
        operation<square_root, 1>("sqrt"),
        operation<maths::tan, 1>("tan"),
    };
    return kFunctions;
}

std::span<const Operation> binary_operators() {
    static constexpr std::array kOperators{
        operation<std::logical_or{}, 2>("||", 1),
        operation<std::logical_and{}, 2>("&&", 2),
        operation<std::less_equal{}, 2>("<=", 3),
        operation<std::greater_equal{}, 2>(">=", 3),
        operation<std::equal_to{}, 2>("==", 3),
        operation<std::not_equal_to{}, 2>("!=", 3),
        operation<std::less{}, 2>("<", 3),
        operation<std::greater{}, 2>(">", 3),
        operation<std::plus{}, 2>("+", 4),
        operation<std::minus{}, 2>("-", 4),
        operation<std::multiplies{}, 2>("*", 5),
        operation<std::divides{}, 2>("/", 5),
        operation<maths::pow, 2>("^", kPowerPrecedence),
    };
    return kOperators;
}

const Operation& negation() {
    static constexpr Operation kNegation = operation<std::negate{}, 1>("-");
    return kNegation;
}

const Operation& choice() {
    static constexpr Operation kChoice{"?", 3, choose};
    return kChoice;
}

}  // namespace rayreel::operations
