#include "image/texture.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/digest.hpp"
#include "base/vectorised.hpp"

namespace rayreel {

namespace {

Rgb texel_at(const Image& image, int x, int y, Texture::Use use) {
    const Rgb colour = image.at(x, y);
    if (use == Texture::Use::kSurface) return colour;
    const int opacity = image.opacity_at(x, y);
    return Rgb::from_channels<4>(
        [&](int c) { return c == 3 ? opacity : (colour[c] * opacity + 127) / 255; });
}

Texture::Level transposed(const Image& image, Texture::Use use) {
    // A few rows at a time, so that reading down them stays in the cache.
    constexpr int kBand = 16;
    const auto [width, height, channels] = image.format;
    Texture::Level level{width, height, {}};
    level.texels.reserve(width * height + Texture::kSpare);
    level.texels.resize(width * height);
    for (int top = 0; top < height; top += kBand) {
        for (int x = 0; x < width; ++x) {
            for (int y = top; y < std::min(top + kBand, height); ++y)
                level.texels[x * height + y] = texel_at(image, x, y, use);
        }
    }
    return level;
}

/// The weight, out of `size`, that texel `i` of a halved line of `size` gives to texel 2i + `tap`.
/// An odd line needs three taps to keep its texels in their places.
int weight_of(int tap, int i, int size) {
    const int half = size / 2;
    if (size % 2 == 0 || tap == 1) return half;
    return tap == 0 ? std::max(half - i, 1) : i + 1;
}

int tap_count(int size) {
    return std::min(2 + size % 2, size);
}

/// Adds a column's bytes, times a weight, to `sums`.
RAYREEL_VECTORISED void add_weighted(const Rgb* column, int weight, std::span<int> sums) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(column);
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += bytes[i] * weight;
}

/// Halves a column of `sums`, with three `weights` for each texel of `out`.
RAYREEL_VECTORISED void halve_column(const int* sums, const double* weights, int x,
                                     std::span<Rgb> out) {
    for (int y = 0; y < std::ssize(out); ++y, sums += 8, weights += 3) {
        // Halves go up and down in turn, or each level would be brighter than the last.
        const double half = (x + y) % 2 == 0 ? 0.51 : 0.49;
        std::array<int, 4> texel;
        for (int c = 0; c < 4; ++c)
            texel[c] = static_cast<int>(sums[c] * weights[0] + sums[4 + c] * weights[1] +
                                        sums[8 + c] * weights[2] + half);
        out[y] = Rgb::from_channels<4>([&](int c) { return texel[c]; });
    }
}

Texture::Level halved(const Texture::Level& fine) {
    Texture::Level level{std::max(fine.width / 2, 1), std::max(fine.height / 2, 1)};
    level.texels.reserve(level.width * level.height + Texture::kSpare);
    level.texels.resize(level.width * level.height);
    std::vector<double> weights(3 * level.height);
    for (int y = 0; y < level.height; ++y) {
        for (int tap = 0; tap < tap_count(fine.height); ++tap)
            weights[3 * y + tap] =
                1.0 * weight_of(tap, y, fine.height) / (fine.width * fine.height);
    }
    // With room for the taps that have no weight.
    std::vector<int> sums((fine.height + 2) * sizeof(Rgb));
    for (int x = 0; x < level.width; ++x) {
        std::ranges::fill(sums, 0);
        for (int tap = 0; tap < tap_count(fine.width); ++tap)
            add_weighted(fine.column(2 * x + tap), weight_of(tap, x, fine.width),
                         std::span(sums).first(fine.height * sizeof(Rgb)));
        halve_column(sums.data(), weights.data(), x,
                     std::span(level.texels).subspan(x * level.height, level.height));
    }
    return level;
}

}  // namespace

Texture::Texture(const Image& image, Use use) : use_(use) {
    levels_.push_back(transposed(image, use));
    while (levels_.back().texels.size() > 1) levels_.push_back(halved(levels_.back()));
    is_gray_ = std::ranges::all_of(finest().texels, &Rgb::is_gray);
    digest_ = Digest().add(finest().width).add_list(finest().texels).value();
    for (Level& level : levels_)
        level.texels.insert(level.texels.end(), kSpare, Rgb(level.texels.back()));
}

bool Texture::is_opaque() const {
    return std::ranges::all_of(finest().texels, [](Rgb texel) { return texel[3] == 255; });
}

Texture::LevelPair Texture::levels_for(double texels) const {
    std::size_t fine = 0;
    for (; texels >= 2 && fine + 1 < levels_.size(); ++fine) texels /= 2;
    if (fine + 1 == levels_.size()) return {&levels_[fine], &levels_[fine], 0};
    return {&levels_[fine], &levels_[fine + 1], std::max(texels - 1, 0.0)};
}

const Texture::Level& Texture::level_within(double width, double height) const {
    return *std::find_if(levels_.begin(), levels_.end() - 1, [&](const Level& level) {
        return level.width <= std::max(width, 1.0) && level.height <= std::max(height, 1.0);
    });
}

}  // namespace rayreel
