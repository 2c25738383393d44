#pragma once

#include <cstdint>

namespace rayreel {

/// An 8-bit colour in one word, red in the lowest byte, so that it moves and compares at once.
struct Rgb {
    std::uint32_t bits = 0;

    constexpr Rgb() = default;
    constexpr Rgb(std::uint32_t red, std::uint32_t green, std::uint32_t blue)
        : bits(red | green << 8 | blue << 16) {}

    static constexpr Rgb gray(std::uint32_t level) { return {level, level, level}; }

    /// Asks `channel(c)` for each channel. With 1 channel it asks for red only, and gives a gray.
    template <int kChannels, class Function>
    static constexpr Rgb from_channels(const Function& channel) {
        return kChannels == 1 ? gray(channel(0)) : Rgb(channel(0), channel(1), channel(2));
    }

    constexpr int operator[](int channel) const {
        return static_cast<int>(bits >> (8 * channel) & 0xff);
    }
    constexpr bool is_gray() const { return *this == gray((*this)[0]); }

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

}  // namespace rayreel
