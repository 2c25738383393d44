#include "video/video.hpp"

#include <unistd.h>

#include "base/errors.hpp"

namespace rayreel {

namespace {

void pipe_frames(Command command, const Scene& scene, const FrameSet& frames,
                 const std::function<void()>& on_frame, Workers& workers) {
    ChildProcess ffmpeg(std::move(command));
    workers.for_each_frame(
        scene, frames,
        [&](Frame& frame, Worker& worker) {
            worker.renderer.draw(scene.stage, frame.shot).paint(worker.pixels);
            worker.pixels.pixels.swap(frame.output);
        },
        [&](Frame& frame) {
            ffmpeg.feed(frame.output);
            on_frame();
        });
    ffmpeg.finish();
}

}  // namespace

Video plan_video(Path path, const Scene& scene, const FrameSet& frames) {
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
    return {std::move(path), scene.stage.format(), scene.motion.fps / step};
}

RenderTally write_video(const Scene& scene, const Video& video, const Document& document,
                        const FrameSet& frames, const RenderOptions& options, Workers& workers) {
    OutputFolder folder(video.path.parent_path(), {document.reservation()});
    if (!document.has_way()) return {.skipped = frames.size()};
    OutputFolder::Draft draft(folder, video.path.filename());
    try {
        if (video.is_gif()) {
            // In one pass, ffmpeg would hold every frame in memory until it had the palette.
            const OutputFolder::Draft palette(folder, video.path.filename());
            pipe_frames(
                ffmpeg_for_palette(video, palette.path()), scene, frames, [] {}, workers);
            pipe_frames(ffmpeg_for_gif(video, palette.path(), draft.path()), scene, frames,
                        options.on_frame, workers);
        } else {
            pipe_frames(ffmpeg_for_video(video, draft.path()), scene, frames, options.on_frame,
                        workers);
        }
        if (lseek(draft.descriptor(), 0, SEEK_END) <= 0) throw OutputError("ffmpeg wrote nothing");
    } catch (const OutputError& error) {
        throw OutputError("{}: {}{}", video.path.string(), error.what(),
                          advice_on(video, error.what()));
    }
    document.publish(draft);
    folder.check_still_there();
    return {.written = frames.size(), .bytes = static_cast<std::int64_t>(file_size(video.path))};
}

}  // namespace rayreel
