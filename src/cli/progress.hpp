#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>

namespace rayreel {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// A progress bar on standard error, if that is a terminal. It is wiped when it goes.
class Progress {
public:
    Progress(std::int64_t total, bool quiet);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Counts one frame. Any thread may call it.
    void advance();

private:
    std::int64_t total_;
    bool is_shown_;
    Stopwatch stopwatch_;
    std::atomic<std::int64_t> done_ = 0;
    std::mutex drawing_;
    double drawn_at_ = 0;
};

}  // namespace rayreel
