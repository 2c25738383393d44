#include "render/texel_columns.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// A wall at a slant may average this many columns of texels before a coarser level blurs it.
constexpr double kWidestSlice = 6;

RAYREEL_VECTORISED void accumulate(const Rgb* texels, int count, std::uint16_t weight,
                                   std::uint16_t* __restrict sums) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(texels);
    for (int i = 0; i < 4 * count; ++i) sums[i] += bytes[i] * weight;
}

RAYREEL_VECTORISED void narrow(const std::uint16_t* sums, int count, Rgb* texels) {
    auto* __restrict bytes = reinterpret_cast<std::uint8_t*>(texels);
    for (int i = 0; i < 4 * count; ++i) bytes[i] = sums[i] >> 8;
}

RAYREEL_VECTORISED void shade(const Rgb* texels, int count, Tone tone, bool is_cutout,
                              Rgb* __restrict out) {
    if (is_cutout) {
        for (int i = 0; i < count; ++i) out[i].bits = tone.of_cutout(texels[i]).bits;
    } else {
        for (int i = 0; i < count; ++i) out[i].bits = tone.of(texels[i]).bits;
    }
}

struct ColumnArrays {
    const Rgb* texels;
    const float* starts;
    const float* steps;
    const float* sharpnesses;
    const float* lasts;
    const std::int32_t* offsets;
};

/// A pixel is at most one texel tall, so it lies over two of them.
RAYREEL_VECTORISED void sample_row(ColumnArrays columns, float row, int first, int end,
                                   Rgb* __restrict line) {
    // Look-ups do not vectorise well, so they get a loop of their own.
    constexpr int kBatch = 256;
    std::array<int, kBatch> indices;
    std::array<int, kBatch> weights;
    std::array<std::array<std::uint32_t, 2>, kBatch> pairs;
    for (; first < end; first += kBatch) {
        const int count = at_most(end - first, kBatch);
        for (int i = 0; i < count; ++i) {
            const int column = first + i;
            const float place = bounded(columns.starts[column] + row * columns.steps[column], 0.0F,
                                        columns.lasts[column]);
            const int upper = static_cast<int>(place);
            weights[i] = nearest(
                bounded((place - upper - 0.5F) * columns.sharpnesses[column] + 128, 0.0F, 256.0F));
            indices[i] = columns.offsets[column] + upper;
        }
#pragma GCC unroll 8
        for (int i = 0; i < count; ++i)
            std::memcpy(&pairs[i], &columns.texels[indices[i]], sizeof pairs[i]);
        for (int i = 0; i < count; ++i)
            line[first + i].bits = mixed(pairs[i][0], pairs[i][1], weights[i]);
    }
}

}  // namespace

void TexelColumns::clear(int picture_height, RowRange window) {
    window_ = window;
    picture_height_ = picture_height;
    texel_count_ = 0;
    for (auto* list : {&starts_, &steps_, &sharpnesses_, &lasts_}) list->clear();
    offsets_.clear();
}

/// Makes room for the `kept` ones of `count` texels, and for a spare one that gets no weight.
Rgb* TexelColumns::add_column(double start, double step, int count, RowRange kept) {
    starts_.push_back(static_cast<float>(start));
    steps_.push_back(static_cast<float>(step));
    sharpnesses_.push_back(static_cast<float>(256 / std::clamp(step, 1e-9, 1.0)));
    lasts_.push_back(static_cast<float>(count - 1));
    offsets_.push_back(texel_count_ - kept.first);
    const int place = std::exchange(texel_count_, texel_count_ + kept.end - kept.first + 1);
    if (std::ssize(texels_) < texel_count_) texels_.resize(texel_count_ + texel_count_ / 2);
    return &texels_[place];
}

void TexelColumns::add_plain(Rgb colour) {
    *add_column(0, 0, 1, {0, 1}) = colour;
}

/// The mean of the columns of texels under a slice, from row `first` of the level.
const Rgb* TexelColumns::filtered(const Slice& slice, const Texture::Level& level, int first,
                                  int count) {
    const bool repeats = slice.texture->use() == Texture::Use::kSurface;
    const double width = std::clamp(slice.width * level.width, 1e-6, kWidestSlice);
    const double middle =
        repeats ? slice.place - std::floor(slice.place) : std::clamp(slice.place, -9.0, 9.0);
    const double left = middle * level.width - width / 2;
    // The weights below would never add up.
    if (std::isnan(left)) return level.column(0) + first;
    sums_.assign(4 * count, 128);
    int given = 0;
    for (int x = static_cast<int>(std::floor(left)); given < 256; ++x) {
        const int weight = nearest(256 * std::min((x + 1 - left) / width, 1.0)) - given;
        given += weight;
        if (weight == 0 || (!repeats && (x < 0 || x >= level.width))) continue;
        const Rgb* const column = level.column((x + 8 * level.width) % level.width) + first;
        if (weight == 256) return column;
        accumulate(column, count, weight, sums_.data());
    }
    mixed_.resize(count);
    narrow(sums_.data(), count, mixed_.data());
    return mixed_.data();
}

void TexelColumns::add(const Slice& slice, Tone tone) {
    const Texture::Level& level =
        slice.texture->level_within(kWidestSlice / slice.width, slice.rows);
    const double step = level.height / std::max(slice.rows, 1e-3);
    const auto texel_at = [&](double row) {
        return static_cast<int>(std::clamp<double>((row - slice.top) * step, 0, level.height - 1));
    };
    const int first = texel_at(-1);
    const int count = texel_at(picture_height_ + 1) + 1 - first;

    // A sample reaches a texel to either side, and is placed in single precision.
    const int low = std::clamp(texel_at(window_.first) - 2, first, first + count - 1);
    const int kept = std::min(texel_at(window_.end) + 3, first + count) - low;
    // With one more texel at each end, for the pixels on the edge.
    Rgb* const out = add_column((0.5 - slice.top) * step - first + 0.5, step, count + 2,
                                {low - first, low - first + kept + 2});
    const bool is_cutout = slice.texture->use() == Texture::Use::kCutout;
    shade(filtered(slice, level, low, kept), kept, tone, is_cutout, out + 1);
    out[0] = is_cutout ? Rgb() : out[1];
    out[kept + 1] = is_cutout ? Rgb() : out[kept];
}

void TexelColumns::sample(int row, int first, int end, Rgb* line) const {
    sample_row({texels_.data(), starts_.data(), steps_.data(), sharpnesses_.data(), lasts_.data(),
                offsets_.data()},
               static_cast<float>(row), first, end, line);
}

}  // namespace rayreel
