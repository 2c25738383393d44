#include "codec/row_residuals.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "codec/paeth.hpp"

namespace rayreel {
namespace {

/// A block's strips have a bit each in one word.
constexpr int kBlock = 64;

struct RowScan {
    StripRow row;
    std::uint32_t strip_bytes;
    std::uint32_t used;

    [[gnu::always_inline]] bool repeats_row_above(int first, int count) const {
        std::uint32_t changes = row.colours[first - 1].bits ^ row.above[first - 1].bits;
        for (int i = 0; i < count; ++i)
            changes |= row.colours[first + i].bits ^ row.above[first + i].bits;
        return changes == 0;
    }

    [[gnu::always_inline]] RowResiduals::Entry* add_block(int first, int count,
                                                          RowResiduals::Entry* out) const {
        if (repeats_row_above(first, count)) return out;
        alignas(64) std::array<std::uint32_t, kBlock> residuals;
        subtract_paeth(row.colours + first,
                       {row.colours + first - 1, row.above + first, row.above + first - 1}, count,
                       reinterpret_cast<Rgb*>(residuals.data()));
        std::array<std::uint32_t, 2> halves{};
        for (int half = 0; half < 2; ++half) {
            RAYREEL_ROLLED for (int i = 0; i < at_most(count - 32 * half, 32); ++i) halves[half] |=
                static_cast<std::uint32_t>((residuals[32 * half + i] & used) != 0) << i;
        }
        for (auto bits = std::bit_cast<std::uint64_t>(halves); bits != 0; bits &= bits - 1) {
            const int i = std::countr_zero(bits);
            *out++ = {Rgb::from_bits(residuals[i]), (first + i) * strip_bytes};
        }
        return out;
    }
};

RAYREEL_VECTORISED RowResiduals::Entry* scan_row(RowScan scan, int strips,
                                                 RowResiduals::Entry* out) {
    int first = 0;
    for (; first + kBlock <= strips; first += kBlock) out = scan.add_block(first, kBlock, out);
    return scan.add_block(first, strips - first, out);
}

}  // namespace

void RowResiduals::clear(const Picture& picture) {
    strips_ = picture.strip_count();
    channels_ = picture.format.channels;
    strip_bytes_ = picture.strip_width * channels_;
    row_ends_.clear();
}

void RowResiduals::add(const StripRow& row) {
    if (entries_.size() < size() + strips_) entries_.resize(2 * (size() + strips_));
    const RowScan scan{row, static_cast<std::uint32_t>(strip_bytes_), used_bits(channels_)};
    row_ends_.push_back(scan_row(scan, strips_, &entries_[size()]) - entries_.data());
}

}  // namespace rayreel
