#pragma once

#include <cstdint>

namespace rayreel::png {

/// PNG specification, section 9.
enum Filter : std::uint8_t { kNone, kSub, kUp, kAverage, kPaeth };

/// For each byte, the bytes that a filter predicts it from.
struct Neighbours {
    const std::uint8_t* left;
    const std::uint8_t* above;
    const std::uint8_t* corner;
};

/// Writes each of `size` bytes less its prediction to `residuals`, which overlaps nothing.
void apply_filter(Filter filter, const std::uint8_t* bytes, Neighbours neighbours, int size,
                  std::uint8_t* residuals);

}  // namespace rayreel::png
