#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace rayreel {

struct Line {
    std::string_view text;
    int number = 0;
};

using Lines = std::span<const Line>;

/// The lines that are not empty, however they end. Lines of blanks are dropped from the start and
/// the end. Throws an InputError if there are far more than a grid can have.
std::vector<Line> lines_of(std::string_view text);

/// The length of UTF-8 text.
std::size_t characters_in(std::string_view text);

}  // namespace rayreel
