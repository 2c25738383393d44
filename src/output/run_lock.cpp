#include "output/run_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <condition_variable>
#include <random>

#include "base/errors.hpp"

namespace rayreel {

RunLock::RunLock(const Folder& folder, const std::vector<Reservation>& reservations)
    : folder_(folder) {
    // Two runs that start together see each other. Both step back, and one comes again first.
    constexpr int kAttempts = 4;
    for (int attempt = 1;; ++attempt) {
        take(lock_content(reservations));
        struct stat status{};
        const std::time_t now = fstat(file_.descriptor(), &status) == 0 ? status.st_mtime : 0;
        try {
            check_and_clear_runs(folder, run_, reservations, now);
            break;
        } catch (const OutputError&) {
            release();
            if (attempt == kAttempts) throw;
            std::this_thread::sleep_for(std::chrono::microseconds(std::random_device()() % 20'000));
        }
    }
    heartbeat_ = std::jthread([descriptor = file_.descriptor()](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, kHeartbeat, [&] { return stop.stop_requested(); }))
            futimens(descriptor, nullptr);
    });
}

/// The lock gets its name when it is whole. Until then, another run may take it for a dead one's.
void RunLock::take(std::string_view content) {
    const int folder = folder_.descriptor();
    while (!file_.is_open()) {
        run_ = new_run_name();
        const std::string draft = run_ + "-lock.tmp";
        file_ = folder_.create(draft);
        if (!file_.is_open() || !write_all(file_.descriptor(), bytes_of(content))) {
            failure_ = system_reason();
            unlinkat(folder, draft.c_str(), 0);
            file_.close();
            return;
        }
        flock(file_.descriptor(), LOCK_EX);
        if (renameat(folder, draft.c_str(), folder, (run_ + ".lock").c_str()) != 0) file_.close();
    }
}

void RunLock::release() {
    heartbeat_ = {};
    if (file_.is_open()) unlinkat(folder_.descriptor(), (run_ + ".lock").c_str(), 0);
    file_.close();
}

std::string RunLock::temporary_name(std::uint64_t number) const {
    if (file_.is_open()) return run_ + '-' + std::to_string(number) + ".tmp";
    throw OutputError("{}: cannot write in this folder: {}", (folder_.path() / "").string(),
                      failure_);
}

}  // namespace rayreel
