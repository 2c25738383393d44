#pragma once

#include <exception>

namespace rayreel {

struct Interrupted : std::exception {
    explicit Interrupted(int number) : signal(number) {}
    int signal;
};

/// Makes SIGINT, SIGTERM and SIGHUP end the program with status 128 + signal, and turns a closed
/// pipe and a file-size limit from signals into write errors.
void handle_signals();

/// While one of these lives, there is something to tidy up, so a signal does not end the program
/// at once. It makes `throw_if_interrupted` throw. A second signal ends it within a second.
class DeferredExit {
public:
    DeferredExit();
    DeferredExit(const DeferredExit&) = delete;
    DeferredExit& operator=(const DeferredExit&) = delete;
    ~DeferredExit();
};

void throw_if_interrupted();

}  // namespace rayreel
