#pragma once

#include <array>
#include <cstdint>

#include "render/texturing.hpp"

namespace rayreel {

/// One row of a floor or a ceiling. All of it has one depth, so one light and one filter.
class PlaneRow {
public:
    /// `sample` may write this many pixels too many.
    static constexpr int kOverrun = 16;

    /// Does nothing if it holds that row already.
    void move_to(const Stage& stage, const WorldState& state, const Trace& trace,
                 const Patch& plane, int row);

    /// Writes the colours of the rays from `first` to just before `end` to `line`.
    void sample(int first, int end, Rgb* line) const;
    Rgb sample(int ray) const { return sample(filter_, ray); }
    /// Of the part of the row from the edge `top` to `bottom` alone.
    Rgb sample_part(int ray, int top, int bottom) const;

    /// A line across the texture, in 1/2^32 of its sides, so that it repeats by overflowing.
    struct Tap {
        std::uint32_t x = 0;
        std::uint32_t y = 0;
        std::uint32_t x_step = 0;
        std::uint32_t y_step = 0;
    };

    struct Texels {
        const Rgb* columns = nullptr;
        std::uint32_t width = 0;
        std::uint32_t height = 0;
    };

    /// Up close it takes one texel. Farther off it takes four, and then four from each of two
    /// levels.
    struct Filter {
        std::array<Tap, 4> taps;
        int tap_count = 0;
        Texels fine;
        Texels coarse;
        /// Out of 256.
        std::uint32_t coarse_share = 0;
        Tone tone;
    };

private:
    void place_taps(Filter& filter, double row, double share) const;
    Rgb sample(const Filter& filter, int ray) const;

    const Trace* trace_ = nullptr;
    const Patch* plane_ = nullptr;
    /// From the map to sides of the texture.
    Vec2 scale_;
    Vec2 offset_;
    /// The unit of the taps' grid down the picture, and what one across is as a multiple of that.
    double spread_ = 0;
    double sideways_ = 0;
    int row_ = -1;
    Rgb plain_;
    Filter filter_;
};

}  // namespace rayreel
