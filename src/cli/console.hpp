#pragma once

#include <string_view>

namespace rayreel {

/// Prints `text` and a line end on standard output. Throws an OutputError if that fails.
void print_result(std::string_view text);

/// Prints `text` and a line end on standard error.
void print_note(std::string_view text);

}  // namespace rayreel
