#include "batch/sequence.hpp"

#include <unistd.h>

#include <atomic>

#include "base/errors.hpp"
#include "batch/occupant.hpp"
#include "batch/output_folder.hpp"
#include "image/mark.hpp"

namespace rayreel {

RenderTally& RenderTally::operator+=(const RenderTally& more) {
    written += more.written;
    skipped += more.skipped;
    removed += more.removed;
    bytes += more.bytes;
    return *this;
}

void encode_frame(const Scene& scene, const Frame& frame, Renderer& renderer, Encoder encoder,
                  Bytes& png) {
    renderer.encode(encoder, png);
    add_mark(png, scene.name, frame.digest);
}

RenderTally write_sequence(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                           const Survey& survey, const RenderOptions& options, Workers& workers) {
    OutputFolder folder(pattern.folder());
    std::atomic<std::int64_t> written = 0;
    std::atomic<std::int64_t> bytes = 0;
    workers.for_each_frame(scene, frames, [&](Frame& frame, Worker& worker) {
        const bool is_wanted = !options.resume || !survey.current.contains(frame.number);
        if (is_wanted || options.on_picture) worker.renderer.draw(scene.stage, frame.shot);
        if (options.on_picture) options.on_picture(frame.number, worker.renderer);
        if (is_wanted) {
            encode_frame(scene, frame, worker.renderer, options.encoder, worker.png);
            const std::string name = pattern.name(frame.number);
            // The survey may be hours old, so the file in the way gets a second look.
            folder.write(name, worker.png, [&] {
                Occupant::of_frame(folder, name, scene.name, worker.file)
                    .check_replaceable(folder.path() / name, options.force);
            });
            ++written;
            bytes += std::ssize(worker.png);
        }
        options.on_frame();
    });

    RenderTally tally{.written = written, .skipped = frames.size() - written, .bytes = bytes};
    tally.removed = remove_own_frames(folder, pattern, survey.past_end, scene.name);
    folder.check_still_there();
    return tally;
}

RenderTally write_to_stdout(const Scene& scene, const FrameSet& frames,
                            const RenderOptions& options, Workers& workers) {
    RenderTally tally{.written = frames.size()};
    workers.for_each_frame(
        scene, frames,
        [&](Frame& frame, Worker& worker) {
            worker.renderer.draw(scene.stage, frame.shot);
            encode_frame(scene, frame, worker.renderer, options.encoder, frame.output);
        },
        [&](Frame& frame) {
            if (!write_all(STDOUT_FILENO, frame.output)) {
                throw OutputError("standard output: frame {} cannot be written: {}", frame.number,
                                  system_reason());
            }
            tally.bytes += std::ssize(frame.output);
            options.on_frame();
        });
    return tally;
}

}  // namespace rayreel
