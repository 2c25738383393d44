#include "batch/sequence.hpp"

#include <unistd.h>

#include <atomic>
#include <mutex>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "batch/frames_on_disk.hpp"
#include "output/mark.hpp"
#include "scene/scene_digest.hpp"

namespace rayreel {
namespace {

/// The files that stop a run. The message names the first, whichever thread finds it.
class Obstacles {
public:
    void add(std::int64_t frame, const Ownership& ownership) {
        if (count_++ > 0 && frame > first_frame_) return;
        first_frame_ = frame;
        first_ = ownership;
    }

    void throw_if_any(const FramePattern& pattern) const {
        if (count_ > 0) first_.refuse(pattern.path(first_frame_), count_ - 1);
    }

private:
    std::int64_t count_ = 0;
    std::int64_t first_frame_ = 0;
    Ownership first_;
};

/// Whatever stays past the end, ffmpeg would take for more frames.
void inspect_past_end(const Scene& scene, const Sequence& sequence, const Folder& folder,
                      const std::vector<std::int64_t>& frames) {
    if (frames.empty() || sequence.author.replaces == Author::Replaces::kAnything) return;
    Obstacles obstacles;
    Bytes scratch;
    for (const std::int64_t frame : frames) {
        const Ownership ownership =
            ownership_of_png(folder, sequence.pattern.name(frame), sequence.author, scratch);
        if (!ownership.yields_to(sequence.author)) obstacles.add(frame, ownership);
    }
    obstacles.throw_if_any(sequence.pattern);
    if (!sequence.may_shorten()) refuse_to_shorten(scene, sequence.pattern, std::ssize(frames));
}

/// With `encodes`, leaves the frame in `worker.png`.
void encode_frame(const Picture& picture, int frame, bool encodes, const RenderOptions& options,
                  Worker& worker) {
    if (!options.on_picture) return worker.encoder.encode(picture, worker.png, options.encoder);
    // Rows are measured on their way to the encoder, so that they are painted once.
    Brightness brightness;
    Picture measured = picture;
    measured.for_each_row = [&](const RowVisitor& visit) {
        picture.for_each_row([&](const StripRow& row) {
            brightness += Brightness::of(picture, row);
            visit(row);
        });
    };
    if (encodes) worker.encoder.encode(measured, worker.png, options.encoder);
    if (picture.runs != nullptr) brightness = Brightness::of(*picture.runs);
    if (brightness.pixels == 0) measured.for_each_row([](const StripRow& /*row*/) {});
    options.on_picture(frame, picture, brightness);
}

}  // namespace

RenderTally& RenderTally::operator+=(const RenderTally& more) {
    written += more.written;
    skipped += more.skipped;
    removed += more.removed;
    bytes += more.bytes;
    return *this;
}

std::uint64_t Sequence::digest_from(std::uint64_t colour) const {
    return data ? Digest().add(colour, data->digest).value() : colour;
}

Reservation Sequence::reservation(const Scene& scene) const {
    return {pattern, frames.first(), is_whole ? limits::kFrames : frames.last(),
            digest_from(scene_digest(scene))};
}

FrameSet inspect_sequence(const Scene& scene, const Sequence& sequence, Workers& workers) {
    const FramePattern& pattern = sequence.pattern;
    const Folder folder(pattern.folder());
    if (!folder.exists()) return {};
    check_unreserved(sequence.reservation(scene));
    const Listing listing = list_frames(folder, pattern, scene.motion.frames);
    FrameSet current;
    Obstacles obstacles;
    std::mutex mutex;
    workers.for_each_frame(
        scene, listing.in_scene.where([&](int frame) { return sequence.frames.contains(frame); }),
        [&](Frame& frame, Worker& worker) {
            const Ownership ownership = ownership_of_png(
                folder, sequence.pattern.name(frame.number), sequence.author, worker.file);
            const std::scoped_lock guard(mutex);
            if (ownership.is_current(sequence.digest_from(frame.digest))) {
                current.insert(frame.number);
            } else if (!ownership.yields_to(sequence.author)) {
                obstacles.add(frame.number, ownership);
            }
        });
    obstacles.throw_if_any(pattern);
    if (sequence.is_whole) inspect_past_end(scene, sequence, folder, listing.past_end);
    return current;
}

RenderTally write_sequence(const Scene& scene, const Sequence& sequence, OutputFolder& folder,
                           const FrameSet& current, const RenderOptions& options,
                           Workers& workers) {
    const FramePattern& pattern = sequence.pattern;
    const Author& author = sequence.author;
    const auto past_end = sequence.is_whole
                              ? list_frames(folder, pattern, scene.motion.frames).past_end
                              : std::vector<std::int64_t>();
    std::atomic<std::int64_t> written = 0;
    std::atomic<std::int64_t> bytes = 0;
    // Another run may have come and gone since the inspection, so each file gets a second look.
    workers.for_each_frame(scene, sequence.frames, [&](Frame& frame, Worker& worker) {
        const std::string name = pattern.name(frame.number);
        const std::uint64_t digest = sequence.digest_from(frame.digest);
        const bool is_wanted = !options.resume || !current.contains(frame.number) ||
                               marked_digest(folder, name) != digest;
        if (is_wanted || options.on_picture) {
            encode_frame(sequence.data ? worker.renderer.draw(*sequence.data, frame.shot)
                                       : worker.renderer.draw(scene.stage, frame.shot),
                         frame.number, is_wanted, options, worker);
        }
        if (is_wanted) {
            add_mark(worker.png, {author.id, kRendererRevision, digest});
            const bool is_written = folder.write(name, worker.png, [&] {
                return ownership_of_png(folder, name, author, worker.file)
                    .makes_way(folder.path() / name, author, digest);
            });
            if (is_written) {
                ++written;
                bytes += std::ssize(worker.png);
                options.on_written(frame.number);
            }
        }
        options.on_frame();
    });
    RenderTally tally{
        .written = written, .skipped = sequence.frames.size() - written, .bytes = bytes};
    if (!past_end.empty() && sequence.may_shorten())
        tally.removed = remove_own_frames(folder, pattern, past_end, author);
    folder.check_still_there();
    return tally;
}

RenderTally write_to_stdout(const Scene& scene, const FrameSet& frames, const Author& author,
                            const RenderOptions& options, Workers& workers) {
    RenderTally tally{.written = frames.size()};
    workers.for_each_frame(
        scene, frames,
        [&](Frame& frame, Worker& worker) {
            worker.encoder.encode(worker.renderer.draw(scene.stage, frame.shot), frame.output,
                                  options.encoder);
            add_mark(frame.output, {author.id, kRendererRevision, frame.digest});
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
