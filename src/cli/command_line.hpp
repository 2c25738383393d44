#pragma once

namespace rayreel {

/// Runs the program, and returns its exit status.
int run_command_line(int argc, char** argv);

}  // namespace rayreel
