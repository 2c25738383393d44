#pragma once

#include <cstdint>

namespace rayreel {

/// An 8-bit colour in one word, red in the lowest byte, so that it moves and compares at once.
/// The highest byte is 0, but in a cutout's texels, where it is channel 3, the opacity,
/// and in a clear run.
struct Rgb {
    std::uint32_t bits = 0;

    constexpr Rgb() = default;
    constexpr Rgb(std::uint32_t red, std::uint32_t green, std::uint32_t blue)
        : bits(red | green << 8 | blue << 16) {}

    static constexpr Rgb gray(std::uint32_t level) { return {level, level, level}; }

    static constexpr Rgb from_bits(std::uint32_t bits) {
        Rgb colour;
        colour.bits = bits;
        return colour;
    }

    /// Asks `channel(c)` for each channel. With 1 channel it asks for red only, and gives a gray.
    template <int kChannels, class Function>
    static constexpr Rgb from_channels(const Function& channel) {
        if constexpr (kChannels == 1) return gray(channel(0));
        const std::uint32_t opacity = kChannels == 4 ? channel(3) : 0;
        return from_bits(Rgb(channel(0), channel(1), channel(2)).bits | opacity << 24);
    }

    constexpr int operator[](int channel) const {
        return static_cast<int>(bits >> (8 * channel) & 0xff);
    }
    constexpr bool is_gray() const { return (bits & 0xffffff) == gray((*this)[0]).bits; }

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

/// `weight` / 256 of the way from one colour's bits to another's, two channels at a time.
inline std::uint32_t mixed(std::uint32_t from, std::uint32_t to, std::uint32_t weight) {
    constexpr std::uint32_t kEven = 0x00ff00ff;
    const auto mix = [&](std::uint32_t a, std::uint32_t b) {
        return ((a & kEven) << 8) + ((b & kEven) - (a & kEven)) * weight + 0x00800080;
    };
    return (mix(from, to) >> 8 & kEven) | (mix(from >> 8, to >> 8) & ~kEven);
}

/// Up to 16 colours added up, with 16 bits for each of the four channels.
using ColourSum = std::uint64_t;

constexpr ColourSum widened(Rgb colour) {
    return (colour.bits & 0xff00ff) | ColourSum{colour.bits & 0xff00ff00} << 24;
}

/// Divides sums by a count from 1 to 16, rounding halves up.
class ColourMean {
public:
    explicit constexpr ColourMean(std::uint32_t count)
        : factor_(((1U << 20) + count - 1) / count) {}

    constexpr Rgb operator()(std::uint32_t red, std::uint32_t green, std::uint32_t blue) const {
        const auto mean = [&](std::uint32_t sum) { return (sum * factor_ + (1U << 19)) >> 20; };
        return {mean(red), mean(green), mean(blue)};
    }

    constexpr Rgb operator()(ColourSum sum) const {
        return (*this)(sum & 0xffff, sum >> 32 & 0xffff, sum >> 16 & 0xffff);
    }

private:
    std::uint32_t factor_;
};

}  // namespace rayreel
