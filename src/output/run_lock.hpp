#pragma once

#include <cstdint>
#include <string>
#include <thread>
#include <vector>

#include "output/folder.hpp"
#include "output/live_runs.hpp"

namespace rayreel {

/// The file `.rayreel-<run>.lock`, which tells other runs in a folder that this one lives, and what
/// it has reserved. Locks may not reach other machines, so the file also names its process, and is
/// touched every few seconds.
class RunLock {
public:
    /// Removes what dead runs have left. Throws an OutputError as `check_unreserved` does.
    RunLock(const Folder& folder, const std::vector<Reservation>& reservations);
    RunLock(const RunLock&) = delete;
    RunLock& operator=(const RunLock&) = delete;
    ~RunLock() { release(); }

    /// A name that lives as long as the lock. Throws an OutputError if the folder is read-only.
    std::string temporary_name(std::uint64_t number) const;

private:
    void take(std::string_view content);
    void release();

    const Folder& folder_;
    std::string run_;
    File file_;
    std::string failure_;
    std::jthread heartbeat_;
};

}  // namespace rayreel
