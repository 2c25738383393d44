#pragma once

#include "output/frame_pattern.hpp"
#include "scene/frame_set.hpp"
#include "scene/scene.hpp"
#include "video/child_process.hpp"

namespace rayreel {

struct Video {
    Path path;
    ImageFormat format;
    double fps = 0;

    bool is_gif() const;
};

/// Whether `path` ends in .mp4, .mov, .mkv, .webm or .gif.
bool is_video_name(const Path& path);

/// The command that makes an mp4, beside them, of consecutive `frames` on disk.
Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames);

/// These read raw pixels from standard input, and write to `draft`, whatever its name.
Command ffmpeg_for_video(const Video& video, const Path& draft);
Command ffmpeg_for_palette(const Video& video, const Path& draft);
Command ffmpeg_for_gif(const Video& video, const Path& palette, const Path& draft);

/// A line to add to ffmpeg's `failure` if that shows a missing encoder, or nothing.
std::string advice_on(const Video& video, std::string_view failure);

}  // namespace rayreel
