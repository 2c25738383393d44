#pragma once

#include <cstdint>
#include <vector>

#include "image/image.hpp"

namespace rayreel {

/// A picture and its mip levels. Immutable, so any number of threads may use one.
class Texture {
public:
    enum class Use {
        kSurface,  ///< Transparency is ignored.
        kCutout,   ///< Channel 3 of a texel is its opacity, and its colour is multiplied by that.
    };

    /// Loops may read this many texels too many, so that they can run in whole vectors.
    static constexpr int kSpare = 16;

    struct Level {
        int width = 0;
        int height = 0;
        /// Column after column, since walls are drawn in columns, and then `kSpare` more.
        std::vector<Rgb> texels;

        const Rgb* column(int x) const { return &texels[x * height]; }
    };

    Texture(const Image& image, Use use);

    Use use() const { return use_; }
    const Level& finest() const { return levels_.front(); }
    /// The finest level of at most `width` × `height` texels, or else the one of a single texel.
    const Level& level_within(double width, double height) const;

    struct LevelPair {
        const Level* fine;
        const Level* coarse;
        double coarse_share;
    };

    /// The levels to mix for a pixel that covers so many of the finest texels across.
    LevelPair levels_for(double texels) const;
    Rgb mean() const { return levels_.back().texels.front(); }
    /// Whether a cutout has no texel that lets light through.
    bool is_opaque() const;
    bool is_gray() const { return is_gray_; }
    std::uint64_t digest() const { return digest_; }

private:
    Use use_;
    std::vector<Level> levels_;
    bool is_gray_;
    std::uint64_t digest_;
};

}  // namespace rayreel
