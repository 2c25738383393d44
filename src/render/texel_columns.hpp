#pragma once

#include <cstdint>
#include <vector>

#include "image/texture.hpp"
#include "render/light.hpp"

namespace rayreel {

/// From `first` to just before `end`.
struct RowRange {
    int first = 0;
    int end = 0;
};

/// An upright slice of a texture, and where it stands in the picture.
struct Slice {
    const Texture* texture = nullptr;
    /// Its middle and its width, in widths of the texture.
    double place = 0;
    double width = 0;
    /// In rows, which need not be whole or inside the picture.
    double top = 0;
    double rows = 0;
};

/// Columns of the picture, each filtered across and shaded once, so that a pixel costs only a
/// look-up. A pixel averages the texels under it: far ones do not shimmer, and near ones are crisp.
class TexelColumns {
public:
    /// Keeps the memory. Only the rows of `window` may be sampled, and only their texels are kept.
    void clear(int picture_height, RowRange window);
    RowRange window() const { return window_; }

    void add_plain(Rgb colour);
    /// A surface repeats sideways, and a cutout is clear all around.
    void add(const Slice& slice, Tone tone);

    /// Writes the pixels of one row to `line`, from column `first` to just before `end`.
    void sample(int row, int first, int end, Rgb* line) const;

private:
    Rgb* add_column(double start, double step, int count, RowRange kept);
    const Rgb* filtered(const Slice& slice, const Texture::Level& level, int first, int count);

    int picture_height_ = 0;
    RowRange window_;
    std::vector<Rgb> texels_;
    int texel_count_ = 0;
    // For each column: the place of row 0 among its texels, the texels in a row, the rows in a
    // texel, the last place that may be sampled, and the index of its first texel.
    std::vector<float> starts_;
    std::vector<float> steps_;
    std::vector<float> sharpnesses_;
    std::vector<float> lasts_;
    std::vector<std::int32_t> offsets_;
    std::vector<std::uint16_t> sums_;
    std::vector<Rgb> mixed_;
};

}  // namespace rayreel
