#pragma once

#include <cstdint>

#include "base/bytes.hpp"
#include "image/image.hpp"

namespace rayreel {

/// Joins PNGs of one format into a looping animation (PNG specification, third edition, 4.9),
/// a piece at a time:
///     signature | IHDR | acTL | fcTL IDAT | fcTL fdAT | fcTL fdAT ... | IEND
class ApngJoiner {
public:
    /// A frame's delay is a 16-bit number of milliseconds or of seconds.
    static constexpr double kSlowestFps = 1.0 / 65535;
    static constexpr double kFastestFps = 1000;
    /// Browsers show a frame of 10 ms or less for 100 ms.
    static constexpr double kFastestFpsInBrowsers = 1000.0 / 11;

    ApngJoiner(ImageFormat format, int frame_count, double fps)
        : format_(format), frame_count_(frame_count), fps_(fps) {}

    /// The part of the file that the next frame adds, valid until the next call.
    ByteView add(ByteView frame_png);

private:
    void append_frame_control();

    ImageFormat format_;
    int frame_count_;
    double fps_;
    int frame_ = 0;
    std::uint32_t sequence_number_ = 0;
    Bytes piece_;
    Bytes data_;
};

}  // namespace rayreel
