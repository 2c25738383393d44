#pragma once

#include <cstdint>
#include <vector>

#include "batch/folder.hpp"
#include "batch/frame_pattern.hpp"
#include "batch/workers.hpp"

namespace rayreel {

/// The numbers of the files in a folder that match a pattern.
struct Listing {
    FrameSet within;
    std::vector<std::int64_t> past_end;  ///< Rising.
};

Listing list_frames(const Folder& folder, const FramePattern& pattern, int scene_length);

/// What an earlier render left in a sequence's folder.
struct Survey {
    /// Whole, and with the digest that the scene gives now.
    FrameSet current;
    /// The other frames on disk, up to the scene's end.
    FrameSet outdated;
    std::vector<std::int64_t> past_end;
};

/// Reads every file that matches the pattern, and writes nothing. Throws an OutputError for one
/// that is not the scene's own, unless `force` is set and it is no folder in the way of `frames`.
Survey survey_folder(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                     bool force, Workers& workers);

/// Those of `frames` that are not on disk, whole and current.
FrameSet frames_lacking(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                        Workers& workers);

/// Removes those of `frames` that are the scene's own right now, and returns how many.
std::int64_t remove_own_frames(const Folder& folder, const FramePattern& pattern,
                               const std::vector<std::int64_t>& frames, std::string_view scene);

}  // namespace rayreel
