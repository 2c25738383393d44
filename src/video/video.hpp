#pragma once

#include "batch/sequence.hpp"
#include "output/documents.hpp"
#include "video/video_plan.hpp"

namespace rayreel {

/// Where a video's pictures come from.
struct Footage {
    const Scene& scene;
    const FrameSet& frames;
    /// Called from any thread, and twice a frame for a GIF. The picture has the video's format, and
    /// may borrow the worker's renderer.
    std::function<Picture(const Frame&, Worker&)> draw;

    /// The scene's own frames.
    static Footage of(const Scene& scene, const FrameSet& frames);
};

RenderTally write_video(const Footage& footage, const Video& video, const Document& document,
                        const RenderOptions& options, Workers& workers);

}  // namespace rayreel
