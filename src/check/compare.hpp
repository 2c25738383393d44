#pragma once

#include <cstdint>

#include "image/image.hpp"

namespace rayreel {

struct Difference {
    /// How many differ by more than the tolerance in some channel.
    std::int64_t pixels = 0;
    /// The largest difference in one channel, and the first pixel that has it.
    int largest = 0;
    int x = 0;
    int y = 0;
};

inline bool is_same_size(ImageFormat a, ImageFormat b) {
    return a.width == b.width && a.height == b.height;
}

/// Compares the colours of two pictures of one size, with any channels.
Difference compare(const Image& a, const Image& b, int tolerance);

/// Shows `a` dimmed where the two are equal, and elsewhere a red that is bright even for one level
/// and turns yellow as the difference grows. page/comparison.html has the key.
Image amplified_difference(const Image& a, const Image& b, int tolerance);

bool is_opaque(const Image& image);

}  // namespace rayreel
