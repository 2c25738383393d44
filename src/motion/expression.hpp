#pragma once

#include <memory>
#include <string>

#include "motion/clock.hpp"

namespace rayreel {

/// A formula in `t`, `frame`, `progress` and `pi`. One object serves one thread at a time.
class Expression {
public:
    /// Throws an InputError that says what is wrong with `text`.
    explicit Expression(const std::string& text);
    Expression(Expression&& other) noexcept;
    ~Expression();

    bool uses_time() const;

    /// NaN if any step on the way gives NaN, even one that a comparison would hide.
    double at(const Clock& clock);

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace rayreel
