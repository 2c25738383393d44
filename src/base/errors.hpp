#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rayreel {

/// An error for the user to read: one fault a line, each saying where and why.
class UserError : public std::runtime_error {
public:
    template <class... Args>
    explicit UserError(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A fault in a scene, in a file that it names, or in the options.
class InputError : public UserError {
    using UserError::UserError;
};

/// An output could not be written.
class OutputError : public UserError {
    using UserError::UserError;
};

/// Gathers faults in the input, so that one run reports all of them.
class Faults {
public:
    /// Puts `place` before each line of `message`. An empty place adds nothing.
    void add(std::string_view place, std::string_view message);

    /// Runs `step`, and records the InputError that it may throw. Returns whether it succeeded.
    template <class Step>
    bool attempt(std::string_view place, const Step& step) {
        try {
            step();
            return true;
        } catch (const InputError& error) {
            add(place, error.what());
            return false;
        }
    }

    std::size_t count() const { return count_; }
    void throw_if_any() const;

private:
    std::vector<std::string> lines_;
    std::size_t count_ = 0;
};

/// Returns what `step` returns. If it throws an InputError, `place` goes before each line.
template <class Step>
auto at_place(std::string_view place, const Step& step) {
    try {
        return step();
    } catch (const InputError& error) {
        Faults faults;
        faults.add(place, error.what());
        faults.throw_if_any();
        throw;
    }
}

/// The system's words for the current `errno`.
std::string system_reason();

}  // namespace rayreel
