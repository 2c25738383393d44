#include "output/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace rayreel {

namespace {

std::atomic<int> deferrals = 0;
std::atomic<int> received = 0;

void give_up(int /*number*/) {
    _exit(128 + received);
}

void on_signal(int number) {
    const bool is_second = received.exchange(number) != 0;
    if (deferrals == 0) give_up(number);
    // timeout(1) signals twice at once, so a second signal leaves a moment to tidy up.
    if (is_second && std::signal(SIGALRM, give_up) != give_up) alarm(1);
}

}  // namespace

void handle_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

DeferredExit::DeferredExit() {
    ++deferrals;
}
DeferredExit::~DeferredExit() {
    --deferrals;
}

void throw_if_interrupted() {
    if (const int number = received; number != 0) throw Interrupted(number);
}

}  // namespace rayreel
