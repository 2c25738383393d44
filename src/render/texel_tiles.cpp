#include "render/texel_tiles.hpp"

#include <array>
#include <utility>

#include "base/lanes.hpp"
#include "base/vectorised.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/texel_tiles.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rayreel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kSide = TexelTiles::kSide;
constexpr hn::CappedTag<std::uint32_t, kSide> kTag;
constexpr int kLanes = hn::MaxLanes(kTag);
using Pixels = hn::Vec<decltype(kTag)>;

/// Samples `kCount` columns, each down the rows of a tile. A pixel is at most one texel tall, so it
/// lies over two: an upper one, and by a weight the next. Each step has a loop of its own, since
/// the CPU overlaps short chains better than long ones.
template <int kCount>
HWY_INLINE void sample_down(const Rgb* texels, const TexelColumn* columns, int top,
                            std::uint32_t* __restrict pixels) {
    constexpr int kPixels = kCount * kSide;
    HWY_ALIGN std::array<int, kPixels> indices;
    HWY_ALIGN std::array<float, kPixels> weights;
    const hn::RebindToFloat<decltype(kTag)> real;
    const hn::RebindToSigned<decltype(kTag)> whole;
    for (int i = 0; i < kPixels; i += kLanes) {
        const TexelColumn& column = columns[i / kSide];
        const auto rows = Add(Set(real, top + i % kSide), Iota(real, 0));
        const auto places = Clamp(Add(Set(real, column.start), Mul(rows, Set(real, column.step))),
                                  Set(real, column.first), Set(real, column.last));
        const auto past_middle = Sub(Sub(places, Trunc(places)), Set(real, 0.5F));
        Store(Add(ConvertTo(whole, places), Set(whole, column.offset)), whole, &indices[i]);
        Store(Clamp(Add(Mul(past_middle, Set(real, column.sharpness)), Set(real, 128)), Zero(real),
                    Set(real, 256)),
              real, &weights[i]);
    }
    HWY_ALIGN std::array<std::uint32_t, kPixels> lowers;
    for (int i = 0; i < kPixels; i += kLanes) {
        const std::uint32_t* const source = &texels[indices[i]].bits;
        // For a tile further down.
        __builtin_prefetch(source + TexelTiles::kSpare, 0, 2);
        const auto steps = Sub(Load(whole, &indices[i]), Set(whole, indices[i]));
        // Rounding can spread the pixels over one more texel than a vector holds.
        const bool is_near = indices[i + kLanes - 1] - indices[i] < kLanes;
        for (int next = 0; next < 2; ++next) {
            Store(HWY_LIKELY(is_near)
                      ? TableLookupLanes(LoadU(kTag, source + next), IndicesFromVec(kTag, steps))
                      : GatherIndex(kTag, source + next, steps),
                  kTag, next == 0 ? &pixels[i] : &lowers[i]);
        }
    }
    RAYREEL_ROLLED for (int i = 0; i < kPixels; ++i) pixels[i] =
        mixed(pixels[i], lowers[i], nearest(weights[i]));
}

template <class Vector, std::size_t kCount>
HWY_INLINE void transpose(std::array<Vector, kCount>& square) {
    if constexpr (kCount > 1) {
#pragma GCC unroll 4
        for (std::size_t done = 1; done < kCount; done *= 2) {
            const std::array<Vector, kCount> before = square;
#pragma GCC unroll 8
            for (std::size_t i = 0; i < kCount / 2; ++i) {
                square[i] = ConcatEven(kTag, before[2 * i + 1], before[2 * i]);
                square[i + kCount / 2] = ConcatOdd(kTag, before[2 * i + 1], before[2 * i]);
            }
        }
    }
}

HWY_NOINLINE void fill_tile(const Rgb* texels, TexelTiles::State state, int left, int top) {
    HWY_ALIGN std::array<std::uint32_t, kSide * kSide> pixels;
    sample_down<kSide>(texels, state.columns + left, top, pixels.data());
    for (int x = 0; x < kSide; x += kLanes) {
        for (int y = 0; y < kSide; y += kLanes) {
            std::array<Pixels, kLanes> square{};
            for (int i = 0; i < kLanes; ++i) square[i] = Load(kTag, &pixels[(x + i) * kSide + y]);
            transpose(square);
            Rgb* out = state.tiles.row(y) + left + x;
            const std::size_t stride = state.tiles.stride();
            for (int i = 0; i < kLanes; ++i) StoreU(square[i], kTag, &out[i * stride].bits);
        }
    }
}

void sample_row(const Rgb* texels, TexelTiles::State state, int row, int first, int end,
                Rgb* line) {
    const int top = row & -kSide;
    for (int left = first & -kSide; left < end; left += kSide) {
        if (std::exchange(state.tops[left / kSide], top) != top)
            fill_tile(texels, state, left, top);
    }
    const Rgb* const pixels = state.tiles.row(row - top);
    for (int x = first; x < end; x += kLanes)
        StoreU(LoadU(kTag, &pixels[x].bits), kTag, &line[x].bits);
}

void sample_column(const Rgb* texels, const TexelColumn& column, int top, std::uint32_t* pixels) {
    sample_down<1>(texels, &column, top, pixels);
}

}  // namespace
}  // namespace rayreel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rayreel {

void TexelTiles::clear(int places) {
    columns_.assign(places + kSide, {});
    tops_.assign(places / kSide + 1, -1);
    tiles_.reshape(places, kSide);
}

Rgb TexelTiles::put(const Rgb* texels, int place, const TexelColumn& column, int row) {
    columns_[place] = column;
    const int top = row & -kSide;
    alignas(64) std::array<std::uint32_t, kSide> pixels;
    RAYREEL_WIDEST(sample_column)(texels, column, top, pixels.data());
    Rgb* const out = tiles_.row(0) + place;
    const std::size_t stride = tiles_.stride();
    for (int y = row - top; y < kSide; ++y) out[y * stride].bits = pixels[y];
    return Rgb::from_bits(pixels[row - top]);
}

void TexelTiles::sample(const Rgb* texels, int row, int first, int end, Rgb* line) {
    RAYREEL_WIDEST(sample_row)
    (texels, {columns_.data(), tops_.data(), tiles_}, row, first, end, line);
}

}  // namespace rayreel
#endif
