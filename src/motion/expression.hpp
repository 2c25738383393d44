#pragma once

#include <string>
#include <vector>

#include "motion/clock.hpp"

namespace rayreel {

struct Operation;

/// A formula in `t`, `frame`, `progress`, `heading` and `pi`. Immutable, so any number of threads
/// may use one.
class Expression {
public:
    /// Throws an InputError that says what is wrong with `text`.
    explicit Expression(std::string text);

    const std::string& text() const { return text_; }
    bool uses_time() const;
    bool uses_heading() const;

    /// NaN if any step on the way gives NaN, even one that a comparison would hide.
    double at(const Clock& clock) const;

private:
    class Parser;

    /// An operation on the values before it, or else a variable, or else a number.
    struct Term {
        const Operation* operation = nullptr;
        double Clock::* variable = nullptr;
        double number = 0;
    };

    std::string text_;
    /// In postfix order.
    std::vector<Term> terms_;
};

}  // namespace rayreel
