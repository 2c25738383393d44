#pragma once

#include <cstdint>
#include <vector>

#include "render/texel_tiles.hpp"
#include "render/texturing.hpp"

namespace rayreel {

/// Columns of texels, each filtered across and shaded once, so that a pixel costs only a look-up.
/// A pixel averages the texels under it: far ones do not shimmer, and near ones are crisp.
class TexelColumns {
public:
    /// `sample` may write this many pixels too many.
    static constexpr int kOverrun = TexelTiles::kSide;

    /// Forgets all columns, and makes a line of `places` that each show a blank one.
    void clear(int places, int picture_height);

    TexelColumn add_plain(Rgb colour);
    /// Only `rows`, and the one after them, may be sampled.
    TexelColumn add(const Slice& slice, Tone tone, RowRange rows);

    /// Before the first row is sampled.
    void put(int place, const TexelColumn& column) { tiles_.put(place, column); }
    /// From `row` down. Returns its colour in that row.
    Rgb put(int place, const TexelColumn& column, int row) {
        return tiles_.put(texels_.data(), place, column, row);
    }

    /// Writes the pixels of one row to `line`, from place `first` to just before `end`.
    void sample(int row, int first, int end, Rgb* line) {
        tiles_.sample(texels_.data(), row, first, end, line);
    }

private:
    Rgb* make_room(int count);
    const Rgb* filtered(const Slice& slice, const Texture::Level& level, int first, int count);

    int picture_height_ = 0;
    std::vector<Rgb> texels_;
    int texel_count_ = 0;
    TexelTiles tiles_;
    std::vector<Rgb> mixed_;
};

}  // namespace rayreel
