#include "video/ffmpeg_command.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace rayreel {

namespace {

// Left to choose, an ffmpeg without these takes an encoder whose videos browsers refuse.
constexpr std::string_view kH264 = "libx264";
constexpr std::string_view kVp9 = "libvpx-vp9";

void extend(Command& command, const Command& more) {
    command.insert(command.end(), more.begin(), more.end());
}

/// Keeps ffmpeg from taking a path for an option or a protocol.
std::string as_file(const std::string& path) {
    const bool is_ambiguous = path.starts_with('-') || path.find(':') < path.find('/');
    return is_ambiguous ? "./" + path : path;
}

/// Players need 4:2:0 and even sides, and take BT.709 for granted where ffmpeg uses BT.601.
Command yuv_options(ImageFormat format, std::string_view encoder) {
    const bool is_odd = format.width % 2 != 0 || format.height % 2 != 0;
    const std::string pad = fmt::format("pad={}:{},", format.width + format.width % 2,
                                        format.height + format.height % 2);
    // Straight from gray, ffmpeg 5.1 makes the chroma 127 instead of 128, which tints it green.
    // From 7.1 it takes the tags from the frames, and so from setparams, whatever the options say.
    const std::string filters = fmt::format(
        "format=rgb24,{}scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
        "setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709",
        is_odd ? pad : "");
    return {"-vf",   filters,      "-colorspace", "bt709", "-color_primaries",
            "bt709", "-color_trc", "bt709",       "-c:v",  std::string(encoder)};
}

/// ffmpeg's name for the container, or nothing.
std::string container_of(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".mkv") return "matroska";
    const bool is_known =
        extension == ".mp4" || extension == ".mov" || extension == ".webm" || extension == ".gif";
    return is_known ? extension.substr(1) : "";
}

Command piped(const Video& video, const Command& options, const Path& draft) {
    // Without -xerror, ffmpeg ends with status 0 on a full disk.
    Command command{"ffmpeg",
                    "-v",
                    "error",
                    "-xerror",
                    "-y",
                    "-f",
                    "rawvideo",
                    "-pixel_format",
                    video.format.channels == 1 ? "gray" : "rgb24",
                    "-video_size",
                    fmt::format("{}x{}", video.format.width, video.format.height),
                    "-framerate",
                    fmt::format("{}", video.fps),
                    "-i",
                    "pipe:0"};
    extend(command, options);
    command.push_back(as_file(draft));
    return command;
}

}  // namespace

bool is_video_name(const Path& path) {
    return !container_of(path).empty();
}

bool Video::is_gif() const {
    return container_of(path) == "gif";
}

Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames) {
    Command command{"ffmpeg", "-framerate", fmt::format("{}", scene.motion.fps)};
    if (frames.first() > 0) extend(command, {"-start_number", std::to_string(frames.first())});
    extend(command, {"-i", as_file(pattern.format()), "-frames:v", std::to_string(frames.size())});
    extend(command, yuv_options(scene.stage.format(), kH264));
    command.push_back(as_file(pattern.folder() / (scene.name + ".mp4")));
    return command;
}

Command ffmpeg_for_video(const Video& video, const Path& draft) {
    const std::string container = container_of(video.path);
    Command options = yuv_options(video.format, container == "webm" ? kVp9 : kH264);
    if (container == "webm")
        extend(options, {"-crf", "28", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"});
    extend(options, {"-f", container});
    return piped(video, options, draft);
}

std::string advice_on(const Video& video, std::string_view failure) {
    const auto says = [&](std::string_view words) {
        return failure.find(words) != std::string_view::npos;
    };
    const bool is_webm = container_of(video.path) == "webm";
    // Options are read first, and those of a missing encoder are unknown.
    const bool lacks_encoder = says("Unknown encoder") || (is_webm && says("Unrecognized option"));
    if (video.is_gif() || !lacks_encoder) return "";
    return fmt::format("\nthis ffmpeg lacks the encoder {}; install a build that has it, or try {}",
                       is_webm ? kVp9 : kH264, is_webm ? ".mp4" : ".webm");
}

Command ffmpeg_for_palette(const Video& video, const Path& draft) {
    return piped(video, {"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"}, draft);
}

Command ffmpeg_for_gif(const Video& video, const Path& palette, const Path& draft) {
    // Browsers slow down a GIF whose frames last under 2 hundredths of a second.
    constexpr double kFastest = 50;
    const std::string filters = fmt::format(
        "[0]fps={}:eof_action=pass[frames];[frames][1]paletteuse", std::min(video.fps, kFastest));
    return piped(
        video,
        {"-f", "png_pipe", "-i", as_file(palette), "-lavfi", filters, "-loop", "0", "-f", "gif"},
        draft);
}

}  // namespace rayreel
