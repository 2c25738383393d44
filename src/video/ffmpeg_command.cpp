#include "video/ffmpeg_command.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "base/fraction.hpp"
#include "video/yuv.hpp"

namespace rayreel {

namespace {

// Left to choose, an ffmpeg without these takes an encoder whose videos browsers refuse.
constexpr std::string_view kH264 = "libx264";
constexpr std::string_view kVp9 = "libvpx-vp9";

struct QualitySettings {
    const char* x264_preset;
    const char* x264_crf;
    /// They cost superfast a quarter of its time, and save these pictures few bytes.
    const char* x264_b_frames;
    const char* vp9_crf;
    int gif_colours;
    const char* gif_dither;
    /// At most 50: browsers slow down a GIF whose frames last under 2 hundredths of a second.
    double gif_fps;
};

const QualitySettings& settings_of(const Video& video) {
    static constexpr std::array<QualitySettings, 3> kFromLowToHigh{{
        {"superfast", "31", "0", "38", 48, "none", 15},
        {"superfast", "25", "0", "28", 256, "none", 50},
        {"medium", "16", "3", "18", 256, "sierra2_4a", 50},
    }};
    return kFromLowToHigh.at(std::to_underlying(video.quality));
}

void extend(Command& command, const Command& more) {
    command.append_range(more);
}

/// Keeps ffmpeg from taking a path for an option or a protocol.
std::string as_file(const std::string& path) {
    const bool is_ambiguous = path.starts_with('-') || path.find(':') < path.find('/');
    return is_ambiguous ? "./" + path : path;
}

/// Ends `filters`, which give BT.709 in limited range, by saying so, and names the encoder.
Command tagged_output(std::string_view filters, std::string_view encoder) {
    // From 7.1 ffmpeg takes the tags from the frames, and so from setparams, whatever the options
    // say.
    const std::string tagged = fmt::format(
        "{}setparams=range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709", filters);
    return {"-vf",   tagged,       "-colorspace", "bt709", "-color_primaries",
            "bt709", "-color_trc", "bt709",       "-c:v",  std::string(encoder)};
}

/// Players need 4:2:0 and even sides, and take BT.709 for granted where ffmpeg uses BT.601.
std::string filters_to_yuv(ImageFormat format) {
    const ImageFormat even = with_even_sides(format);
    // Straight from gray, ffmpeg 5.1 makes the chroma 127 instead of 128, which tints it green.
    return fmt::format("format=rgb24,{}scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,",
                       even == format ? "" : fmt::format("pad={}:{},", even.width, even.height));
}

const char* muxer_of(Container container) {
    if (container == Container::kMatroska) return "matroska";
    if (container == Container::kWebm) return "webm";
    return container == Container::kMov ? "mov" : "mp4";
}

Command piped(const Video& video, const Command& options, const Path& draft) {
    const bool is_yuv = video.container != Container::kGif;
    const ImageFormat format = is_yuv ? with_even_sides(video.format) : video.format;
    const char* const pixels = format.channels == 1 ? "gray" : "rgb24";
    // Without -xerror, ffmpeg ends with status 0 on a full disk.
    Command command{"ffmpeg",
                    "-v",
                    "error",
                    "-xerror",
                    "-y",
                    "-f",
                    "rawvideo",
                    "-pixel_format",
                    is_yuv ? "yuv420p" : pixels,
                    "-video_size",
                    fmt::format("{}x{}", format.width, format.height),
                    "-framerate",
                    fraction_text(video.fps),
                    "-i",
                    "pipe:0"};
    extend(command, options);
    command.push_back(as_file(draft));
    return command;
}

}  // namespace

Command ffmpeg_for_sequence(const Scene& scene, const FramePattern& pattern,
                            const FrameSet& frames) {
    Command command{"ffmpeg", "-framerate", fraction_text(scene.motion.fps)};
    if (frames.first() > 0) extend(command, {"-start_number", std::to_string(frames.first())});
    extend(command, {"-i", as_file(pattern.format()), "-frames:v", std::to_string(frames.size())});
    extend(command, tagged_output(filters_to_yuv(scene.stage.format()), kH264));
    command.push_back(as_file(pattern.folder() / (scene.name + ".mp4")));
    return command;
}

Command ffmpeg_for_video(const Video& video, const Path& draft) {
    const QualitySettings& settings = settings_of(video);
    const bool is_webm = video.container == Container::kWebm;
    Command options = tagged_output("", is_webm ? kVp9 : kH264);
    if (is_webm) {
        extend(options, {"-crf", settings.vp9_crf, "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"});
    } else {
        // At its full strength, adaptive quantisation starves the hard edges of these pictures.
        extend(options, {"-preset", settings.x264_preset, "-crf", settings.x264_crf, "-bf",
                         settings.x264_b_frames, "-aq-strength", "0.7"});
    }
    extend(options, {"-f", muxer_of(video.container)});
    return piped(video, options, draft);
}

std::string advice_on(const Video& video, std::string_view failure) {
    const auto says = [&](std::string_view words) { return failure.contains(words); };
    const bool is_webm = video.container == Container::kWebm;
    // Options are read first, and those of a missing encoder are unknown.
    const bool lacks_encoder = says("Unknown encoder") || says("Unrecognized option");
    if (video.container == Container::kGif || !lacks_encoder) return "";
    return fmt::format("\nthis ffmpeg lacks the encoder {}; install a build that has it, or try {}",
                       is_webm ? kVp9 : kH264, is_webm ? ".mp4" : ".webm");
}

Command ffmpeg_for_palette(const Video& video, const Path& draft) {
    const std::string filter =
        fmt::format("palettegen=max_colors={}", settings_of(video).gif_colours);
    return piped(video, {"-vf", filter, "-c:v", "png", "-f", "image2pipe"}, draft);
}

Command ffmpeg_for_gif(const Video& video, const Path& palette, const Path& draft) {
    const QualitySettings& settings = settings_of(video);
    const std::string filters =
        fmt::format("[0]fps={}:eof_action=pass[frames];[frames][1]paletteuse=dither={}",
                    fraction_text(std::min(video.fps, settings.gif_fps)), settings.gif_dither);
    return piped(
        video,
        {"-f", "png_pipe", "-i", as_file(palette), "-lavfi", filters, "-loop", "0", "-f", "gif"},
        draft);
}

}  // namespace rayreel
