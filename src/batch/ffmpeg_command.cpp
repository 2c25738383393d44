#include "batch/ffmpeg_command.hpp"

#include <fmt/core.h>

namespace rayreel {

namespace {

void extend(Command& command, const Command& more) {
    command.insert(command.end(), more.begin(), more.end());
}

/// Keeps ffmpeg from taking a path for an option or a protocol.
std::string as_file(const std::string& path) {
    const bool is_ambiguous = path.starts_with('-') || path.find(':') < path.find('/');
    return is_ambiguous ? "./" + path : path;
}

/// Players need 4:2:0 and even sides, and take BT.709 for granted where ffmpeg uses BT.601.
Command yuv_options(ImageFormat format) {
    const bool is_odd = format.width % 2 != 0 || format.height % 2 != 0;
    const std::string pad = fmt::format("pad={}:{},", format.width + format.width % 2,
                                        format.height + format.height % 2);
    // Straight from gray, ffmpeg 5.1 makes the chroma 127 instead of 128, which tints it green.
    const std::string filters =
        fmt::format("format=rgb24,{}scale=out_color_matrix=bt709:out_range=tv", is_odd ? pad : "");
    return {"-vf",         filters, "-pix_fmt",         "yuv420p",
            "-colorspace", "bt709", "-color_primaries", "bt709",
            "-color_trc",  "bt709"};
}

}  // namespace

Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames) {
    Command command{"ffmpeg", "-framerate", fmt::format("{}", scene.motion.fps)};
    if (frames.first() > 0) extend(command, {"-start_number", std::to_string(frames.first())});
    extend(command, {"-i", as_file(pattern.format()), "-frames:v", std::to_string(frames.size())});
    extend(command, yuv_options(scene.stage.format()));
    command.push_back(as_file(pattern.folder() / (scene.name + ".mp4")));
    return command;
}

}  // namespace rayreel
