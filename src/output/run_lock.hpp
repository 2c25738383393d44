#pragma once

#include <cstdint>
#include <string>
#include <thread>
#include <vector>

#include "output/folder.hpp"
#include "output/frame_pattern.hpp"

namespace rayreel {

/// Names that a run will write or remove.
struct Reservation {
    FramePattern pattern;
    std::int64_t first = 0;
    std::int64_t last = 0;
    /// Runs with equal settings write equal files, and may share names.
    std::uint64_t settings = 0;
};

/// Throws an OutputError if a live run has reserved one of these names with other settings.
void check_unreserved(const Reservation& reservation);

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
