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

    constexpr std::uint8_t operator[](int channel) const { return bits >> (8 * channel); }
    constexpr bool is_gray() const { return *this == gray((*this)[0]); }

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

}  // namespace rayreel
