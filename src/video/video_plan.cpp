#include "video/video_plan.hpp"

#include <map>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "video/apng.hpp"

namespace rayreel {

namespace {

int step_between(const FrameSet& frames) {
    const int step =
        frames.size() == 1 ? 1 : (frames.last() - frames.first()) / (frames.size() - 1);
    int expected = frames.first();
    for (const int frame : frames) {
        if (frame != std::exchange(expected, expected + step)) {
            throw InputError(
                "--frames: a video needs evenly spaced frames, as in 0-99 or 0-627x10; found {}",
                frames.text());
        }
    }
    return step;
}

}  // namespace

std::optional<Container> container_of(const Path& path) {
    using enum Container;
    const std::map<std::string, Container> containers{{".mp4", kMp4},      {".mov", kMov},
                                                      {".mkv", kMatroska}, {".webm", kWebm},
                                                      {".gif", kGif},      {".apng", kApng}};
    const auto found = containers.find(lower_case(path.extension().string()));
    return found == containers.end() ? std::nullopt : std::optional(found->second);
}

Video plan_video(const Path& path, const Scene& scene, const FrameSet& frames, Quality quality) {
    const Container container = container_of(path).value();
    const double fps = scene.motion.fps / step_between(frames);
    if (container == Container::kApng &&
        (fps < ApngJoiner::kSlowestFps || fps > ApngJoiner::kFastestFps)) {
        throw InputError(
            "{}: an APNG holds from 1/65535 to 1000 frames a second, found {}; change fps or the "
            "step of --frames",
            path.string(), fps);
    }
    return {path, container, scene.stage.format(), fps, quality};
}

}  // namespace rayreel
