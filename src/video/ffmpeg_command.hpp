#pragma once

#include "output/frame_pattern.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene.hpp"
#include "video/child_process.hpp"
#include "video/video_plan.hpp"

namespace rayreel {

/// The command that makes an mp4, beside them, of consecutive `frames` on disk.
Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames);

/// These read standard input, and write to `draft`, whatever its name. The first reads what
/// `convert_to_yuv` gives, and the others raw pixels.
Command ffmpeg_for_video(const Video& video, const Path& draft);
Command ffmpeg_for_palette(const Video& video, const Path& draft);
Command ffmpeg_for_gif(const Video& video, const Path& palette, const Path& draft);

/// A line to add to ffmpeg's `failure` if that shows a missing encoder, or nothing.
std::string advice_on(const Video& video, std::string_view failure);

}  // namespace rayreel
