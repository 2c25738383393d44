#include "render/texel_columns.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rayreel {
namespace {

/// A wall at a slant may average this many columns of texels before a coarser level blurs it.
constexpr double kWidestSlice = 6;
constexpr int kLanes = TexelColumns::kOverrun;

/// Columns of texels, with weights out of 256.
struct Sources {
    std::array<const Rgb*, 8> columns;
    std::array<std::uint16_t, 8> weights;
    int count = 0;
};

/// Works in whole groups of lanes, for which a texture has room to spare.
RAYREEL_VECTORISED void mix_columns(const Sources& sources, int count, Rgb* __restrict out) {
    for (int first = 0; first < count; first += kLanes) {
        std::array<std::uint16_t, 4 * kLanes> sums;
        sums.fill(128);
        for (int source = 0; source < sources.count; ++source) {
            const auto* bytes =
                reinterpret_cast<const std::uint8_t*>(sources.columns[source] + first);
            for (int i = 0; i < 4 * kLanes; ++i) sums[i] += bytes[i] * sources.weights[source];
        }
        for (int i = 0; i < 4 * kLanes; ++i)
            reinterpret_cast<std::uint8_t*>(out + first)[i] = sums[i] >> 8;
    }
}

RAYREEL_VECTORISED void shade_texels(const Rgb* texels, int count, Tone tone, bool is_cutout,
                                     Rgb* __restrict out) {
    count = (count + kLanes - 1) & -kLanes;
    if (is_cutout) {
        for (int i = 0; i < count; ++i) out[i].bits = tone.of_cutout(texels[i]).bits;
    } else {
        for (int i = 0; i < count; ++i) out[i].bits = tone.of(texels[i]).bits;
    }
}

}  // namespace

void TexelColumns::clear(int places, int picture_height) {
    picture_height_ = picture_height;
    texel_count_ = 0;
    add_plain({});
    tiles_.clear(places);
}

Rgb* TexelColumns::make_room(int count) {
    const int place = std::exchange(texel_count_, texel_count_ + count);
    if (std::ssize(texels_) < texel_count_ + TexelTiles::kSpare)
        texels_.resize(texel_count_ + texel_count_ / 2 + TexelTiles::kSpare);
    return &texels_[place];
}

TexelColumn TexelColumns::add_plain(Rgb colour) {
    std::fill_n(make_room(2), 2, colour);
    return {.offset = texel_count_ - 2};
}

/// The mean of the columns of texels under a slice, from row `first` of the level.
const Rgb* TexelColumns::filtered(const Slice& slice, const Texture::Level& level, int first,
                                  int count) {
    const double width = bounded(slice.width * level.width, 1e-6, kWidestSlice);
    const double middle = slice.repeats ? bounded(slice.place - std::floor(slice.place), 0.0, 1.0)
                                        : bounded(slice.place, -9.0, 9.0);
    const double left = middle * level.width - width / 2;
    Sources sources;
    int given = 0;
    for (int x = static_cast<int>(std::floor(left)); given < 256; ++x) {
        const int weight = nearest(256 * std::min((x + 1 - left) / width, 1.0)) - given;
        given += weight;
        const bool is_inside = x >= 0 && x < level.width;
        if (weight == 0 || (!slice.repeats && !is_inside)) continue;
        const Rgb* const column =
            level.column(is_inside ? x : (x + 8 * level.width) % level.width) + first;
        if (weight == 256) return column;
        sources.columns[sources.count] = column;
        sources.weights[sources.count++] = weight;
    }
    if (std::ssize(mixed_) < count + kLanes) mixed_.resize(count + kLanes);
    mix_columns(sources, count, mixed_.data());
    return mixed_.data();
}

TexelColumn TexelColumns::add(const Slice& slice, Tone tone, RowRange rows) {
    const Texture::Level& level =
        slice.texture->level_within(kWidestSlice / slice.width, slice.rows);
    const double step = level.height / std::max(slice.rows, 1e-3);
    // Texels are counted on through every repeat. One row of them needs none.
    constexpr double kRounding = 1e-6;
    constexpr double kMostTexels = 1e15;
    const double scale = level.height > 1 ? level.height : 0;
    const double lowest =
        bounded(std::floor(slice.part.from * scale + kRounding), -kMostTexels, kMostTexels);
    const double highest =
        bounded(std::ceil(slice.part.to * scale - kRounding) - 1, lowest, kMostTexels);
    const auto texel_at = [&](double row) {
        return static_cast<std::int64_t>(
            bounded(std::floor((row - slice.top) * step), lowest, highest));
    };
    const std::int64_t first = texel_at(-1);
    const auto from_first = [&](double row) {
        return static_cast<int>(std::min<std::int64_t>(texel_at(row) - first, picture_height_ + 4));
    };
    const int count = from_first(picture_height_ + 1) + 1;
    // A sample reaches a texel to either side, and is placed in single precision.
    const int low = std::max(from_first(rows.first) - 2, 0);
    const int kept = std::min(from_first(rows.end) + 3, count) - low;

    // With one more texel at each end for the pixels on the edge, and one that gets no weight.
    Rgb* const out = make_room(kept + 3);
    int source = static_cast<int>(((first + low) % level.height + level.height) % level.height);
    for (int done = 0; done < kept; done += level.height - std::exchange(source, 0)) {
        const int size = std::min(kept - done, level.height - source);
        shade_texels(filtered(slice, level, source, size), size, tone,
                     slice.texture->use() == Texture::Use::kCutout, out + 1 + done);
    }
    out[0] = slice.repeats ? slice.above.value_or(out[1]) : Rgb();
    out[kept + 1] = out[kept + 2] = slice.repeats ? out[kept] : Rgb();
    // Where rounding is coarser than a texel, the bounds keep a sample among those that are kept.
    const double start =
        bounded((0.5 - slice.top) * step - static_cast<double>(first) + 0.5, -1e30, 1e30);
    return {static_cast<float>(start),
            static_cast<float>(step),
            static_cast<float>(256 / bounded(step, 1e-9, 1.0)),
            static_cast<float>(low),
            static_cast<float>(low + kept + 1),
            texel_count_ - (kept + 3) - low};
}

}  // namespace rayreel
