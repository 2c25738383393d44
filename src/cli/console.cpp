#include "cli/console.hpp"

#include <unistd.h>

#include "base/errors.hpp"
#include "base/file.hpp"

namespace rayreel {

void print_result(std::string_view text) {
    if (!write_all(STDOUT_FILENO, bytes_of(std::string(text) + '\n'))) {
        throw OutputError("standard output: cannot be written: {}", system_reason());
    }
}

void print_note(std::string_view text) {
    write_all(STDERR_FILENO, bytes_of(std::string(text) + '\n'));
}

}  // namespace rayreel
