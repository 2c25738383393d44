#pragma once

#include <cstdint>
#include <vector>

#include "render/texturing.hpp"

namespace rayreel {

/// Where the rows of the picture fall among a column's texels.
struct TexelColumn {
    /// The place of row 0, the texels in a row, 256 times the rows in a texel, and the last place
    /// that may be sampled.
    float start = 0;
    float step = 0;
    float sharpness = 0;
    float last = 0;
    /// The index of place 0 among all texels.
    std::int32_t offset = 0;
};

/// Columns of texels, each filtered across and shaded once, so that a pixel costs only a look-up.
/// A pixel averages the texels under it: far ones do not shimmer, and near ones are crisp.
class TexelColumns {
public:
    /// `sample` may write this many pixels too many.
    static constexpr int kOverrun = 16;

    /// Forgets all columns, and makes a line of `places` that each show a blank one.
    void clear(int places, int picture_height);

    TexelColumn add_plain(Rgb colour);
    /// Only `rows`, and the one after them, may be sampled.
    TexelColumn add(const Slice& slice, Tone tone, RowRange rows);

    void put(int place, const TexelColumn& column) {
        starts_[place] = column.start;
        steps_[place] = column.step;
        sharpnesses_[place] = column.sharpness;
        lasts_[place] = column.last;
        offsets_[place] = column.offset;
    }

    /// Writes the pixels of one row to `line`, from place `first` to just before `end`.
    void sample(int row, int first, int end, Rgb* line) const;
    Rgb sample(int row, const TexelColumn& column) const;

private:
    Rgb* make_room(int count);
    const Rgb* filtered(const Slice& slice, const Texture::Level& level, int first, int count);

    int picture_height_ = 0;
    std::vector<Rgb> texels_;
    int texel_count_ = 0;
    // The fields of the column at each place.
    std::vector<float> starts_;
    std::vector<float> steps_;
    std::vector<float> sharpnesses_;
    std::vector<float> lasts_;
    std::vector<std::int32_t> offsets_;
    std::vector<Rgb> mixed_;
};

}  // namespace rayreel
