#pragma once

#include <cstdint>
#include <functional>

#include "batch/workers.hpp"
#include "image/brightness.hpp"
#include "output/frame_pattern.hpp"
#include "output/output_folder.hpp"
#include "output/ownership.hpp"

namespace rayreel {

struct RenderOptions {
    bool resume = false;
    Encoder encoder = Encoder::kAuto;
    /// Called for each frame that is done or skipped, from any thread.
    std::function<void()> on_frame = [] {};
    /// If set, called from any thread with each frame of a sequence, skipped ones too.
    std::function<void(int frame, const Picture&, Brightness)> on_picture;
    /// Called from any thread with each frame of a sequence whose file was written.
    std::function<void(int frame)> on_written = [](int /*frame*/) {};
};

struct RenderTally {
    std::int64_t written = 0;
    std::int64_t skipped = 0;
    std::int64_t removed = 0;
    std::int64_t bytes = 0;

    RenderTally& operator+=(const RenderTally& more);
};

/// Frames of a scene as numbered files.
struct Sequence {
    FramePattern pattern;
    FrameSet frames;
    Author author;
    /// Whether the run answers for the whole scene, and so removes its frames past the end.
    bool is_whole = false;
    /// Whether --set gave the scene another length than its file does. Seldom asked, as it is slow.
    std::function<bool()> is_length_overridden;

    /// Null for colour.
    std::shared_ptr<const DataPass> data;

    /// From the digest of a scene or of a frame in colour.
    std::uint64_t digest_from(std::uint64_t colour) const;
    Reservation reservation(const Scene& scene) const;
    /// Whether frames past the end may be removed without a word from the user.
    bool may_shorten() const {
        return author.replaces == Author::Replaces::kAnything || !is_length_overridden();
    }
};

/// Reads the files in the sequence's way, and returns the frames that are whole and up to date.
/// Writes nothing. Throws an OutputError for anything that should stop the run.
FrameSet inspect_sequence(const Scene& scene, const Sequence& sequence, Workers& workers);

/// `folder` holds the sequence's reservation, and `current` is what `inspect_sequence` gave.
RenderTally write_sequence(const Scene& scene, const Sequence& sequence, OutputFolder& folder,
                           const FrameSet& current, const RenderOptions& options, Workers& workers);

/// Writes the PNGs of `frames` to standard output, in order.
RenderTally write_to_stdout(const Scene& scene, const FrameSet& frames, const Author& author,
                            const RenderOptions& options, Workers& workers);

}  // namespace rayreel
