#pragma once

#include <optional>
#include <string>

#include "batch/workers.hpp"
#include "check/compare.hpp"
#include "output/frame_pattern.hpp"
#include "output/ownership.hpp"

namespace rayreel {

struct Failure {
    /// Negative for a failure of the whole comparison.
    std::int64_t frame = 0;
    std::string reason;
    bool has_actual = false;
    /// Of a golden that can be shown.
    std::optional<ImageFormat> golden;
    /// From a golden of the frame's size.
    std::optional<Difference> difference;
};

struct Tolerance {
    int levels = 0;
    std::int64_t pixels = 0;
};

/// Compares a frame with the golden at `path`. A failure that has a golden leaves it in
/// `worker.golden`.
std::optional<Failure> compare_with_golden(const Picture& picture, int frame, const Path& path,
                                           Tolerance tolerance, Worker& worker);

/// Replaces `worker.png` with the golden of a frame.
void encode_golden(const Picture& picture, const Frame& frame, const Author& author,
                   Worker& worker);

/// Whether `file`, whose ownership is given, may be a golden that an optimiser rewrote.
bool may_be_optimised_golden(ByteView file, const Ownership& ownership);

}  // namespace rayreel
