#pragma once

#include "batch/sequence.hpp"
#include "output/documents.hpp"
#include "video/ffmpeg_command.hpp"

namespace rayreel {

/// Throws an InputError unless `frames` are evenly spaced, so that they can play in real time.
Video plan_video(Path path, const Scene& scene, const FrameSet& frames);

/// Pipes the pixels of `frames` to ffmpeg.
RenderTally write_video(const Scene& scene, const Video& video, const Document& document,
                        const FrameSet& frames, const RenderOptions& options, Workers& workers);

}  // namespace rayreel
