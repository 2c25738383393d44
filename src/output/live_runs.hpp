#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>
#include <string>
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

/// A run whose lock is not touched this often may be taken for dead.
constexpr std::chrono::seconds kHeartbeat{5};

/// Starts the names of a run's files: `<run>.lock` and `<run>-*.tmp`.
std::string new_run_name();

/// What this process writes in its lock for other runs to read.
std::string lock_content(const std::vector<Reservation>& reservations);

/// Throws as `check_unreserved` does, of each run but `own`, and removes what dead runs have left.
/// `now` is by the clock of the folder's file system.
void check_and_clear_runs(const Folder& folder, std::string_view own,
                          const std::vector<Reservation>& reservations, std::time_t now);

}  // namespace rayreel
