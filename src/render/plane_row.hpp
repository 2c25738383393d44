#pragma once

#include <array>
#include <cstdint>

#include "render/stage.hpp"
#include "render/trace.hpp"

namespace rayreel {

enum class Plane { kCeiling, kFloor };

/// One row of the ceiling or the floor. All of it has one depth, so one light and one mip level.
class PlaneRow {
public:
    PlaneRow(const Stage& stage, const Trace& trace, Plane plane, int row);

    /// The colour of a plane that has no texture.
    Rgb plain() const { return plain_; }

    /// Writes the colours of the rays from `first` to just before `end` to `line`.
    void sample(int first, int end, Rgb* line) const;

    /// A line across the texture, in 1/2^32 of its sides, so that it repeats by overflowing.
    struct Tap {
        std::uint32_t x = 0;
        std::uint32_t y = 0;
        std::uint32_t x_step = 0;
        std::uint32_t y_step = 0;
    };
    using Taps = std::array<Tap, 4>;

private:
    Rgb plain_;
    const Texture::Level* level_ = nullptr;
    Tone tone_;
    Taps taps_;
    bool is_magnified_ = false;
};

}  // namespace rayreel
