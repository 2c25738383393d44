#include "base/errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/text.hpp"

namespace rayreel {

namespace {

constexpr std::size_t kMostLines = 40;

}  // namespace

void Faults::add(std::string_view place, std::string_view message) {
    for (const std::string_view line : split(message, '\n')) {
        ++count_;
        if (lines_.size() > kMostLines) continue;
        std::string whole = place.empty() ? std::string(line) : fmt::format("{}: {}", place, line);
        if (!std::ranges::contains(lines_, whole)) lines_.push_back(std::move(whole));
    }
}

void Faults::throw_if_any() const {
    if (lines_.empty()) return;
    if (lines_.size() <= kMostLines) throw InputError("{}", fmt::join(lines_, "\n"));
    throw InputError("{}\nmore faults follow", fmt::join(lines_.begin(), lines_.end() - 1, "\n"));
}

std::string system_reason() {
    return std::generic_category().message(errno);
}

}  // namespace rayreel
