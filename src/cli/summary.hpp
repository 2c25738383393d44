#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "batch/sequence.hpp"
#include "video/child_process.hpp"

namespace rayreel {

Json tally_json(const RenderTally& tally, double seconds);

/// "wrote 628 frames (4.5 MB) to ... in 0.03 s", and what was skipped and removed.
std::string tally_text(const RenderTally& tally, std::string_view destination, double seconds);

/// What a sequence's folder holds once the sequence is written, and how to make a video of it.
struct SequenceNote {
    SequenceNote() = default;
    SequenceNote(const Scene& scene, const Sequence& sequence, const FrameSet& selected);

    Json json() const;
    /// Each is empty, or starts with a line end.
    std::string outdated_text() const;
    std::string video_text() const;

    std::string files;
    FrameSet outdated;
    Command ffmpeg;
    std::string why_no_ffmpeg;
};

/// Names the outdated frames on standard error, for a run that was interrupted.
void print_outdated(const Scene& scene, const Sequence& sequence);

}  // namespace rayreel
