#include "codec/row_residuals.hpp"

#include <array>

#include "base/lanes.hpp"
#include "image/raster.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "codec/row_residuals.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rayreel::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int kBlock = Raster::kSpare;

HWY_INLINE bool repeats_row_above(const StripRow& row, int first) {
    const hn::ScalableTag<std::uint32_t> tag;
    const auto* const colours = &row.colours[first].bits;
    const auto* const above = &row.above[first].bits;
    auto changes = Set(tag, colours[-1] ^ above[-1]);
    for (int i = 0; i < kBlock; i += Lanes(tag))
        changes = Or(changes, Xor(LoadU(tag, colours + i), LoadU(tag, above + i)));
    return AllTrue(tag, Eq(changes, Zero(tag)));
}

void scan_row(const Picture& picture, const StripRow row, Residuals& residuals) {
    const hn::ScalableTag<std::uint32_t> tag;
    const int strips = picture.strip_count();
    const std::uint32_t strip_bytes = picture.strip_width * picture.format.channels;
    const auto used = Set(tag, used_bits(picture.format.channels));
    const auto starts = Add(Set(tag, residuals.end + 1), Mul(Iota(tag, 0), Set(tag, strip_bytes)));
    const auto end = Set(tag, residuals.end + 1 + strips * strip_bytes);
    std::uint32_t* const bytes = residuals.bytes.data();
    std::uint32_t* const places = residuals.places.data();
    std::size_t size = residuals.size;
    for (int first = 0; first < strips; first += kBlock) {
        if (repeats_row_above(row, first)) continue;
        HWY_ALIGN std::array<std::uint32_t, kBlock> block;
        subtract_paeth(row.colours + first,
                       {row.colours + first - 1, row.above + first, row.above + first - 1}, kBlock,
                       reinterpret_cast<Rgb*>(block.data()));
        for (int i = 0; i < kBlock; i += Lanes(tag)) {
            const auto pixels = And(Load(tag, &block[i]), used);
            const auto at = Add(starts, Set(tag, (first + i) * strip_bytes));
            const auto kept = AndNot(Eq(pixels, Zero(tag)), Lt(at, end));
            StoreU(Compress(pixels, kept), tag, bytes + size);
            StoreU(Compress(at, kept), tag, places + size);
            size += CountTrue(tag, kept);
        }
    }
    residuals.size = size;
}

}  // namespace
}  // namespace rayreel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rayreel {

void add_residuals(const Picture& picture, const StripRow& row, Residuals& residuals) {
    residuals.make_room(1 + picture.strip_count() + Raster::kSpare);
    residuals.bytes[residuals.size] = Residuals::kRowStart;
    residuals.places[residuals.size++] = residuals.end;
    RAYREEL_WIDEST(scan_row)(picture, row, residuals);
    residuals.end += 1 + picture.format.row_bytes();
    residuals.places[residuals.size] = residuals.end;
}

}  // namespace rayreel
#endif
