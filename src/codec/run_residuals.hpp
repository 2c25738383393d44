#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/limits.hpp"
#include "codec/residuals.hpp"
#include "image/run_image.hpp"

namespace rayreel {

/// Finds the residuals of a RunImage. A strip has one only in a row where it or its left neighbour
/// starts a run, or where they differ and the backdrop of one changes. Holds scratch memory.
class RunResiduals {
public:
    /// Replaces `residuals`.
    void find(const RunImage& image, Residuals& residuals);

private:
    /// Candidates are filtered a batch at a time, as plain arrays, so that the loop is vectorised.
    static constexpr int kBatch = 512;

    /// A row, and a byte in it.
    struct Spot {
        std::uint16_t row;
        std::uint16_t offset;
    };
    static_assert(3 * limits::kImageSide <= 1 << 16);

    /// A residual that is not zero. `rank` counts those before it in its row.
    struct Found {
        std::uint32_t bytes;
        Spot spot;
        std::uint32_t rank;
    };

    struct Batch {
        std::array<Rgb, kBatch> pixel, left, above, corner, residual;
        std::array<Spot, kBatch> spot;
    };

    template <bool kHasBackdrop>
    void find_with(const RunImage& image);
    int last_change(Run run, int before) const;
    void filter(int count, int channels);

    Batch batch_{};
    /// For each colour of the backdrops, how many before it are the same.
    std::vector<int> steady_rows_;
    /// Strip after strip.
    std::vector<Found> found_;
    std::size_t found_count_ = 0;
    /// For each row, how many it has, and then where its first one goes.
    std::vector<std::uint32_t> in_row_;
};

}  // namespace rayreel
