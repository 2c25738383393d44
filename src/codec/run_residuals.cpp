#include "codec/run_residuals.hpp"

#include <algorithm>
#include <utility>

#include "base/vectorised.hpp"
#include "codec/paeth.hpp"

namespace rayreel {

namespace {

RAYREEL_VECTORISED void filter_batch(const Rgb* colours, Neighbours from, int count,
                                     Rgb* residuals) {
    subtract_paeth(colours, from, count, residuals);
}

}  // namespace

void RunResiduals::find(const RunImage& image) {
    first_in_row_.assign(image.format.height, 0);
    size_ = 1;
    steady_rows_.assign(image.backdrops.size(), 0);
    for (std::size_t i = 1; i < image.backdrops.size(); ++i)
        steady_rows_[i] =
            image.backdrops[i] == image.backdrops[i - 1] ? steady_rows_[i - 1] + 1 : 0;
    image.backdrops.empty() ? find_with<false>(image) : find_with<true>(image);
}

/// Walks up each strip beside its left neighbour, from the last strip to the first, so that pushing
/// onto the front of a row's list leaves it in order.
template <bool kHasBackdrop>
void RunResiduals::find_with(const RunImage& image) {
    const int channels = image.format.channels;
    const auto shown = [&](Rgb colour, int row) {
        return kHasBackdrop ? image.shown(colour, row) : colour;
    };
    const auto last_change = [&](Run run, int before) {
        if (!is_clear(run.colour)) return run.row;
        return at_least(
            run.row, before - 1 - steady_rows_[RunImage::backdrop_index(run.colour, before - 1)]);
    };
    int count = 0;
    const auto add = [&](int row, std::uint32_t offset, Rgb pixel, Rgb left, Rgb above,
                         Rgb corner) {
        batch_.pixel[count] = shown(pixel, row);
        batch_.left[count] = shown(left, row);
        batch_.above[count] = shown(above, row - 1);
        batch_.corner[count] = shown(corner, row - 1);
        batch_.row[count] = row;
        batch_.offset[count] = offset;
        if (++count == kBatch) keep_nonzero(std::exchange(count, 0), channels);
    };

    const Run outside;
    const Run* const runs = image.runs.data();
    const std::uint32_t* const ends = image.strip_ends.data();
    for (int strip = static_cast<int>(image.strip_ends.size()) - 1; strip >= 0; --strip) {
        const std::uint32_t offset = strip * image.strip_width * channels;
        const Run* here = runs + ends[strip] - 1;
        const Run* left = strip > 0 ? runs + ends[strip - 1] - 1 : &outside;
        Run run = *here;
        Run beside = *left;
        for (int row = image.format.height;;) {
            const Rgb pixel = run.colour;
            const Rgb left_pixel = beside.colour;
            row = kHasBackdrop && pixel != left_pixel
                      ? at_least(last_change(run, row), last_change(beside, row))
                      : at_least(run.row, beside.row);
            if (row == 0) break;
            if (run.row == row) run = *--here;
            if (beside.row == row) beside = *--left;
            add(row, offset, pixel, left_pixel, run.colour, beside.colour);
        }
        if (run.colour != beside.colour) add(0, offset, run.colour, beside.colour, {}, {});
    }
    keep_nonzero(count, channels);
}

void RunResiduals::keep_nonzero(int count, int channels) {
    filter_batch(batch_.pixel.data(),
                 {batch_.left.data(), batch_.above.data(), batch_.corner.data()}, count,
                 batch_.residual.data());
    const std::uint32_t used = used_bits(channels);
    if (entries_.size() < size_ + kBatch) entries_.resize(size_ + kBatch);
    Residual* const entries = entries_.data();
    std::uint32_t* const first_in_row = first_in_row_.data();
    std::uint32_t size = size_;
    for (int i = 0; i < count; ++i) {
        // Which of them are zero is hard to foresee, so there is no branch.
        const std::uint32_t keep = (batch_.residual[i].bits & used) != 0 ? ~0U : 0;
        std::uint32_t& first = first_in_row[batch_.row[i]];
        entries[size] = {batch_.residual[i], batch_.offset[i], first};
        first ^= (first ^ size) & keep;
        size -= keep;
    }
    size_ = size;
}

}  // namespace rayreel
