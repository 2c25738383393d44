#include "video/video.hpp"

#include <unistd.h>

#include "base/errors.hpp"
#include "video/apng.hpp"
#include "video/ffmpeg_command.hpp"
#include "video/yuv.hpp"

namespace rayreel {

namespace {

/// Turns a picture into the bytes that are written for it, on any thread.
using Packer = std::function<void(const Picture&, Worker&, Bytes&)>;

void pack_pixels(const Picture& picture, Worker& worker, Bytes& bytes) {
    picture.paint(worker.pixels);
    worker.pixels.pixels.swap(bytes);
}

void pack_yuv(const Picture& picture, Worker& /*worker*/, Bytes& bytes) {
    convert_to_yuv(picture, bytes);
}

/// Runs footage through the workers, as often as it is asked to.
struct Player {
    const Footage& footage;
    Workers& workers;
    std::function<void()> on_frame = [] {};

    void play(const Packer& pack, const std::function<void(ByteView)>& write) const {
        workers.for_each_frame(
            footage.scene, footage.frames,
            [&](Frame& frame, Worker& worker) {
                pack(footage.draw(frame, worker), worker, frame.output);
            },
            [&](Frame& frame) {
                write(frame.output);
                on_frame();
            });
    }

    void pipe(const Packer& pack, Command command) const {
        ChildProcess ffmpeg(std::move(command));
        play(pack, [&](ByteView bytes) { ffmpeg.feed(bytes); });
        ffmpeg.finish();
    }
};

void write_apng(const Player& player, const Video& video, Encoder encoder,
                OutputFolder::Draft& draft) {
    ApngJoiner joiner(video.format, player.footage.frames.size(), video.fps);
    player.play([&](const Picture& picture, Worker& worker,
                    Bytes& png) { worker.encoder.encode(picture, png, encoder); },
                [&](ByteView png) { draft.write(joiner.add(png)); });
}

void write_with_ffmpeg(const Player& player, const Video& video, OutputFolder& folder,
                       const OutputFolder::Draft& draft) {
    try {
        if (video.container == Container::kGif) {
            // In one pass, ffmpeg would hold every frame in memory until it had the palette.
            const OutputFolder::Draft palette(folder, video.path.filename());
            Player{player.footage, player.workers}.pipe(pack_pixels,
                                                        ffmpeg_for_palette(video, palette.path()));
            player.pipe(pack_pixels, ffmpeg_for_gif(video, palette.path(), draft.path()));
        } else {
            player.pipe(pack_yuv, ffmpeg_for_video(video, draft.path()));
        }
        if (lseek(draft.descriptor(), 0, SEEK_END) <= 0) throw OutputError("ffmpeg wrote nothing");
    } catch (const OutputError& error) {
        throw OutputError("{}: {}{}", video.path.string(), error.what(),
                          advice_on(video, error.what()));
    }
}

}  // namespace

Footage Footage::of(const Scene& scene, const FrameSet& frames) {
    return {scene, frames, [&scene](const Frame& frame, Worker& worker) {
                return worker.renderer.draw(scene.stage, frame.shot);
            }};
}

RenderTally write_video(const Footage& footage, const Video& video, const Document& document,
                        const RenderOptions& options, Workers& workers) {
    OutputFolder folder(video.path.parent_path(), {document.reservation()});
    if (!document.has_way()) return {.skipped = footage.frames.size()};
    OutputFolder::Draft draft(folder, video.path.filename());
    const Player player{footage, workers, options.on_frame};
    if (video.container == Container::kApng) {
        write_apng(player, video, options.encoder, draft);
    } else {
        write_with_ffmpeg(player, video, folder, draft);
    }
    document.publish(draft);
    folder.check_still_there();
    return {.written = footage.frames.size(),
            .bytes = static_cast<std::int64_t>(file_size(video.path))};
}

}  // namespace rayreel
