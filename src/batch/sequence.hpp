#pragma once

#include <cstdint>
#include <functional>

#include "batch/frame_pattern.hpp"
#include "batch/survey.hpp"
#include "batch/workers.hpp"

namespace rayreel {

struct RenderOptions {
    bool resume = false;
    bool force = false;
    Encoder encoder = Encoder::kAuto;
    /// Called for each frame that is done or skipped, from any thread.
    std::function<void()> on_frame = [] {};
    /// If set, called from any thread with each frame of a sequence, skipped ones too, just drawn.
    std::function<void(int frame, Renderer&)> on_picture;
};

struct RenderTally {
    std::int64_t written = 0;
    std::int64_t skipped = 0;
    std::int64_t removed = 0;
    std::int64_t bytes = 0;

    RenderTally& operator+=(const RenderTally& more);
};

/// Replaces `png` with the marked file of the frame that `renderer` drew last.
void encode_frame(const Scene& scene, const Frame& frame, Renderer& renderer, Encoder encoder,
                  Bytes& png);

/// Renders `frames` to numbered files, and then removes the scene's own past its end.
RenderTally write_sequence(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                           const Survey& survey, const RenderOptions& options, Workers& workers);

/// Writes the PNGs of `frames` to standard output, in order.
RenderTally write_to_stdout(const Scene& scene, const FrameSet& frames,
                            const RenderOptions& options, Workers& workers);

}  // namespace rayreel
