#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "image/run_image.hpp"

namespace rayreel {

/// The pixels of a RunImage that are not zero under PNG's Paeth filter. Only the first pixel of a
/// strip can be one, and only in a row where that strip or its left neighbour starts a run, or
/// just one of them is clear.
class PaethResiduals {
public:
    /// An entry in a list that runs along its row, left to right.
    struct Residual {
        Rgb bytes;
        std::uint32_t offset;  ///< In the row, in bytes.
        std::uint32_t next;    ///< 0 ends the list.
    };

    /// Reuses its memory.
    void find(const RunImage& image);

    const std::vector<std::uint32_t>& first_in_row() const { return first_in_row_; }
    const Residual* entries() const { return entries_.data(); }
    std::size_t size() const { return size_; }

private:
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
    std::vector<Residual> entries_;
    std::vector<std::uint32_t> first_in_row_;
    std::uint32_t size_ = 0;
};

}  // namespace rayreel
