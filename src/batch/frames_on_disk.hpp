#pragma once

#include <cstdint>
#include <vector>

#include "batch/sequence.hpp"
#include "output/folder.hpp"
#include "output/frame_pattern.hpp"
#include "output/ownership.hpp"
#include "scene/scene.hpp"

namespace rayreel {

/// The numbers of the files in a folder that match a pattern.
struct Listing {
    FrameSet in_scene;
    std::vector<std::int64_t> past_end;  ///< Rising.
};

Listing list_frames(const Folder& folder, const FramePattern& pattern, int scene_length);

/// Which of a sequence's files are up to date, going by their marks alone.
struct FolderState {
    FrameSet current;
    /// The others, those past the scene's end included.
    FrameSet outdated;
};

/// `known` are up to date, and are not read. An interrupt does not stop it.
FolderState folder_state(const Scene& scene, const Sequence& sequence, const FrameSet& known);

/// Those of `frames` that are the author's own.
std::vector<std::int64_t> own_frames(const Folder& folder, const FramePattern& pattern,
                                     std::vector<std::int64_t> frames, const Author& author);

/// Removes those of `frames` that are the author's own right now, and returns how many.
std::int64_t remove_own_frames(const Folder& folder, const FramePattern& pattern,
                               const std::vector<std::int64_t>& frames, const Author& author);

/// Throws the OutputError for `count` files past the end of a scene that --set has made shorter.
[[noreturn]] void refuse_to_shorten(const Scene& scene, const FramePattern& pattern,
                                    std::int64_t count);

}  // namespace rayreel
