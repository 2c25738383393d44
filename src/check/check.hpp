#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "batch/sequence.hpp"
#include "check/golden.hpp"

namespace rayreel {

struct CheckOptions {
    Tolerance tolerance;
    /// Called for each frame, from any thread.
    std::function<void()> on_frame = [] {};
    /// If set, called from any thread for each frame that fails. `golden` is null if there is none
    /// to show.
    std::function<void(int frame, const Image* golden, const Image& actual)> on_failure;
};

struct CheckResult {
    /// The scene's name, and its path from its project's root.
    std::string scene;
    std::string id;
    FrameSet frames;
    /// In order of frame. What an update has mended is not among them.
    std::vector<Failure> failures;
    std::int64_t passed = 0;
    std::int64_t updated = 0;
    std::int64_t removed = 0;
    ImageFormat format;
};

struct CheckCounts {
    std::int64_t passed = 0;
    std::int64_t failed = 0;
    std::int64_t updated = 0;
    std::int64_t removed = 0;

    /// "3 passed, 2 failed", and what an update did.
    std::string text() const;
};

CheckCounts counts_of(std::span<const CheckResult> results);

/// The frames that a check takes by default: the scene's own choice, and every other golden.
FrameSet guarded_frames(const Scene& scene, const FramePattern& goldens);

/// Compares frames with their goldens, and writes nothing. Goldens past the scene's end fail too.
CheckResult check_scene(const Scene& scene, const Sequence& goldens, const CheckOptions& options,
                        Workers& workers);

}  // namespace rayreel
