#pragma once

#include <span>
#include <string_view>

namespace rayreel {

/// A function or an operator of expressions.
struct Operation {
    std::string_view name;
    int arity = 0;
    double (*apply)(const double* arguments) = nullptr;
    /// Of an operator. The higher binds tighter.
    int precedence = 0;
};

// Each gives NaN if an argument that it uses is NaN.
namespace operations {

constexpr int kPowerPrecedence = 6;

/// In the order of the alphabet.
std::span<const Operation> functions();
/// No name comes after one that it starts with.
std::span<const Operation> binary_operators();
const Operation& negation();
/// `a ? b : c`.
const Operation& choice();

}  // namespace operations

}  // namespace rayreel
