#include "codec/row_residuals.hpp"

#include <array>
#include <bit>

namespace rayreel {
namespace {

/// A block's strips have a bit each in one word.
constexpr int kBlock = 64;
/// They are taken so many at a time, since where a loop over them ends is hard to foresee.
constexpr int kGroup = 8;

struct RowScan {
    StripRow row;
    std::uint32_t place;
    std::uint32_t strip_bytes;
    std::uint32_t used;
    std::uint32_t* bytes;
    std::uint32_t* places;

    RAYREEL_INLINE bool repeats_row_above(int first, int count) const {
        std::uint32_t changes = row.colours[first - 1].bits ^ row.above[first - 1].bits;
        for (int i = 0; i < count; ++i)
            changes |= row.colours[first + i].bits ^ row.above[first + i].bits;
        return changes == 0;
    }

    RAYREEL_INLINE void add_block(int first, int count) {
        if (repeats_row_above(first, count)) return;
        alignas(64) std::array<std::uint32_t, kBlock + 1> residuals;
        residuals[kBlock] = 0;
        subtract_paeth(row.colours + first,
                       {row.colours + first - 1, row.above + first, row.above + first - 1}, count,
                       reinterpret_cast<Rgb*>(residuals.data()));
        std::array<std::uint32_t, 2> halves{};
        for (int half = 0; half < 2; ++half) {
            RAYREEL_ROLLED for (int i = 0; i < at_most(count - 32 * half, 32); ++i) halves[half] |=
                static_cast<std::uint32_t>((residuals[32 * half + i] & used) != 0) << i;
        }
        std::uint64_t bits = halves[0] | std::uint64_t{halves[1]} << 32;
        const int found = std::popcount(bits);
        const std::uint32_t start = place + first * strip_bytes;
        for (int done = 0; done < found; done += kGroup) {
            for (int i = done; i < done + kGroup; ++i, bits &= bits - 1) {
                const int strip = std::countr_zero(bits);
                bytes[i] = residuals[strip] & used;
                places[i] = start + strip * strip_bytes;
            }
        }
        bytes += found;
        places += found;
    }
};

/// Returns the end of the bytes that it finds.
RAYREEL_VECTORISED const std::uint32_t* scan_row(const RowScan& start, int strips) {
    RowScan scan = start;
    int first = 0;
    for (; first + kBlock <= strips; first += kBlock) scan.add_block(first, kBlock);
    scan.add_block(first, strips - first);
    return scan.bytes;
}

}  // namespace

void add_residuals(const Picture& picture, const StripRow& row, Residuals& residuals) {
    const int channels = picture.format.channels;
    residuals.make_room(1 + picture.strip_count() + kGroup + 1);
    residuals.bytes[residuals.size] = Residuals::kRowStart;
    residuals.places[residuals.size++] = residuals.end;
    const RowScan scan{row,
                       residuals.end + 1,
                       static_cast<std::uint32_t>(picture.strip_width * channels),
                       used_bits(channels),
                       &residuals.bytes[residuals.size],
                       &residuals.places[residuals.size]};
    residuals.size = scan_row(scan, picture.strip_count()) - residuals.bytes.data();
    residuals.end += 1 + picture.format.row_bytes();
    residuals.places[residuals.size] = residuals.end;
}

}  // namespace rayreel
