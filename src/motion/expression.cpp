#include "motion/expression.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <numbers>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "motion/operations.hpp"

namespace rayreel {

/// Recursive descent. Arithmetic stays as written, since reordering it changes
/// floor((frame - 1) / 3).
class Expression::Parser {
public:
    Parser(std::string_view text, std::vector<Term>& terms) : rest_(text), terms_(terms) {}

    void read_all() {
        read_choice();
        if (take(",")) throw InputError("a decimal comma; write decimals with a point");
        if (!rest_.empty()) reject_next("an operator");
    }

private:
    void read_choice() {
        std::size_t choices = 0;
        read_operators(0);
        for (; take("?"); ++choices) {
            descend([&] { read_choice(); });
            if (!take(":")) throw InputError(R"(a "?" lacks its ":")");
            read_operators(0);
        }
        terms_.insert(terms_.end(), choices, {&operations::choice()});
    }

    /// Stops at an operator whose precedence is below `lowest`.
    void read_operators(int lowest) {
        descend([&] { read_operand(); });
        while (const Operation* next = take_operator(lowest)) {
            // Only powers group from the right.
            const int right = std::min(next->precedence + 1, operations::kPowerPrecedence);
            descend([&] { read_operators(right); });
            terms_.push_back({next});
        }
    }

    void read_operand() {
        if (take("-")) {
            read_operators(operations::kPowerPrecedence);
            terms_.push_back({&operations::negation()});
        } else if (take("+")) {
            read_operators(operations::kPowerPrecedence);
        } else if (take("(")) {
            read_choice();
            if (take(",")) throw InputError("a stray comma; write decimals with a point");
            close_bracket();
        } else if (!rest_.empty() && std::isalpha(static_cast<unsigned char>(rest_[0])) != 0) {
            read_name();
        } else {
            read_number();
        }
    }

    void read_number() {
        double number = 0;
        const auto [end, error] =
            std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error == std::errc::result_out_of_range)
            throw InputError("cannot read {}", in_quotes(rest_.substr(0, end - rest_.data())));
        if (error != std::errc()) reject_next("a value");
        rest_.remove_prefix(end - rest_.data());
        terms_.push_back({.number = number});
    }

    void read_name() {
        const std::string_view name = next_word();
        rest_.remove_prefix(name.size());
        if (name == "t") return terms_.push_back({.variable = &Clock::seconds});
        if (name == "frame") return terms_.push_back({.variable = &Clock::frame});
        if (name == "progress") return terms_.push_back({.variable = &Clock::progress});
        if (name == "heading") return terms_.push_back({.variable = &Clock::heading});
        if (name == "pi") return terms_.push_back({.number = std::numbers::pi});
        const auto functions = operations::functions();
        const auto known = std::ranges::find(functions, name, &Operation::name);
        if (known != functions.end()) return read_call(*known);
        std::vector<std::string_view> names{"t", "frame", "progress", "heading", "pi"};
        for (const Operation& function : functions) names.push_back(function.name);
        throw InputError("unknown name {}; {}", in_quotes(name), suggestion(name, names));
    }

    void read_call(const Operation& function) {
        if (!rest_.starts_with('('))
            throw InputError("\"(\" must follow {} directly", function.name);
        rest_.remove_prefix(1);
        int count = 0;
        if (!take(")")) {
            for (; count == 0 || take(","); ++count) read_choice();
            close_bracket();
        }
        if (count < function.arity) throw InputError("too few arguments for {}", function.name);
        if (count > function.arity)
            throw InputError("too many arguments for {}; write decimals with a point",
                             function.name);
        terms_.push_back({&function});
    }

    void close_bracket() {
        if (take(")")) return;
        if (rest_.empty()) throw InputError("a \")\" is missing");
        reject_next("an operator");
    }

    template <class Read>
    void descend(const Read& read) {
        if (++depth_ > limits::kExpressionNesting)
            throw InputError("nested deeper than the limit of {}", limits::kExpressionNesting);
        read();
        --depth_;
    }

    /// Skips blanks, whether or not `token` follows them.
    bool take(std::string_view token) {
        while (!rest_.empty() && rest_[0] > 0 && rest_[0] <= ' ') rest_.remove_prefix(1);
        if (!rest_.starts_with(token)) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    const Operation* take_operator(int lowest) {
        for (const Operation& candidate : operations::binary_operators()) {
            if (candidate.precedence >= lowest && take(candidate.name)) return &candidate;
        }
        return nullptr;
    }

    std::string_view next_word() const {
        const auto is_in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
        return {rest_.begin(), std::ranges::find_if_not(rest_, is_in_word)};
    }

    [[noreturn]] void reject_next(std::string_view expected) const {
        if (rest_.empty()) throw InputError("it ends too soon");
        if (rest_[0] == ',') throw InputError("a stray comma; write decimals with a point");
        if (next_word().empty() && rest_.find_first_of("()?:*/^<>") != 0)
            throw InputError("cannot read {}", in_quotes(trim(rest_)));
        throw InputError("expected {} before {}", expected, in_quotes(trim(rest_)));
    }

    std::string_view rest_;
    std::vector<Term>& terms_;
    int depth_ = 0;
};

Expression::Expression(std::string text) : text_(std::move(text)) {
    try {
        Parser(text_, terms_).read_all();
    } catch (const InputError& error) {
        throw InputError("in {}: {}", in_quotes(text_), error.what());
    }
    terms_.shrink_to_fit();
}

bool Expression::uses_time() const {
    return std::ranges::any_of(terms_, [](const Term& term) { return term.variable != nullptr; });
}

bool Expression::uses_heading() const {
    return std::ranges::any_of(terms_,
                               [](const Term& term) { return term.variable == &Clock::heading; });
}

double Expression::at(const Clock& clock) const {
    thread_local std::vector<double> stack;
    stack.clear();
    for (const auto& [operation, variable, number] : terms_) {
        if (operation == nullptr) {
            stack.push_back(variable != nullptr ? clock.*variable : number);
            continue;
        }
        const std::size_t first = stack.size() - operation->arity;
        stack[first] = operation->apply(&stack[first]);
        stack.resize(first + 1);
    }
    return stack.back();
}

}  // namespace rayreel
