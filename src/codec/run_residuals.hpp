#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "image/run_image.hpp"

namespace rayreel {

/// The pixels of a RunImage that are not zero under PNG's Paeth filter. Only the first pixel of a
/// strip can be one, and only in a row where that strip or its left neighbour starts a run, or
/// they differ and the backdrop of one changes.
class RunResiduals {
public:
    /// Reuses its memory.
    void find(const RunImage& image);

    std::size_t size() const { return size_; }
    int rows() const { return static_cast<int>(first_in_row_.size()); }

    /// Calls `visit(offset, bytes)` for those of one row, from the left. The offset is in bytes.
    template <class Visit>
    [[gnu::always_inline]] void for_each_in(int row, const Visit& visit) const {
        const Residual* const entries = entries_.data();
        for (std::uint32_t index = first_in_row_[row]; index != 0; index = entries[index].next)
            visit(entries[index].offset, entries[index].bytes);
    }

private:
    /// An entry in a list that runs along its row.
    struct Residual {
        Rgb bytes;
        std::uint32_t offset;
        std::uint32_t next;  ///< 0 ends the list.
    };

    /// Candidates are filtered a batch at a time, as plain arrays, so that the loop is vectorised.
    static constexpr int kBatch = 512;
    struct Batch {
        std::array<Rgb, kBatch> pixel, left, above, corner, residual;
        std::array<std::uint32_t, kBatch> row, offset;
    };

    template <bool kHasBackdrop>
    void find_with(const RunImage& image);
    void keep_nonzero(int count, int channels);

    Batch batch_{};
    /// For each colour of the backdrops, how many before it are the same.
    std::vector<int> steady_rows_;
    std::vector<Residual> entries_;
    std::vector<std::uint32_t> first_in_row_;
    std::uint32_t size_ = 0;
};

}  // namespace rayreel
