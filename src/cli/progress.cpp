#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "base/file.hpp"

namespace rayreel {

namespace {

void replace_line(std::string_view text) {
    write_all(STDERR_FILENO, bytes_of(fmt::format("\r{}\x1b[K", text)));
}

}  // namespace

Progress::Progress(std::int64_t total, bool quiet)
    : total_(total), is_shown_(!quiet && isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
    if (drawn_at_ > 0) replace_line("");
}

void Progress::advance() {
    constexpr double kPause = 0.1;
    constexpr std::int64_t kBarWidth = 24;
    if (!is_shown_) return;
    const std::int64_t done = ++done_;
    const std::unique_lock lock(drawing_, std::try_to_lock);
    const double seconds = stopwatch_.seconds();
    if (!lock || seconds < drawn_at_ + kPause) return;
    drawn_at_ = seconds;
    const double rate = done / seconds;
    const auto left = static_cast<std::int64_t>((total_ - done) / rate) + 1;
    replace_line(fmt::format("[{:<{}}] {}/{}  {:.0f} frames/s  {}:{:02} left",
                             std::string(kBarWidth * done / total_, '#'), kBarWidth, done, total_,
                             rate, left / 60, left % 60));
}

}  // namespace rayreel
