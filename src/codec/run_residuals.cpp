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

RAYREEL_VECTORISED void show_backdrops_in(const RunImage& image, const std::uint32_t* rows,
                                          int shift, int count, Rgb* __restrict colours) {
    const Rgb* const backdrops = image.backdrops.data();
    for (int i = 0; i < count; ++i) {
        const int index =
            is_clear(colours[i]) ? RunImage::backdrop_index(colours[i], rows[i] + shift) : 0;
        const std::uint32_t shown = backdrops[index].bits;
        colours[i].bits = is_clear(colours[i]) ? shown : colours[i].bits;
    }
}

}  // namespace

void RunResiduals::find(const RunImage& image) {
    first_in_row_.assign(image.format.height, 0);
    size_ = 1;
    image.backdrops.empty() ? find_with<false>(image) : find_with<true>(image);
}

/// Walks up each strip beside its left neighbour, from the last strip to the first, so that pushing
/// onto the front of a row's list leaves it in order.
template <bool kHasBackdrop>
void RunResiduals::find_with(const RunImage& image) {
    int count = 0;
    const auto add = [&](int row, std::uint32_t offset, Rgb pixel, Rgb left, Rgb above,
                         Rgb corner) {
        batch_.pixel[count] = pixel;
        batch_.left[count] = left;
        batch_.above[count] = above;
        batch_.corner[count] = corner;
        batch_.row[count] = row;
        batch_.offset[count] = offset;
        if (++count == kBatch) keep_nonzero(std::exchange(count, 0), image);
    };

    const Run outside;
    const Run* const runs = image.runs.data();
    const std::uint32_t* const ends = image.strip_ends.data();
    for (int strip = static_cast<int>(image.strip_ends.size()) - 1; strip >= 0; --strip) {
        const std::uint32_t offset = strip * image.strip_width * image.format.channels;
        const Run* here = runs + ends[strip] - 1;
        const Run* left = strip > 0 ? runs + ends[strip - 1] - 1 : &outside;
        Run run = *here;
        Run beside = *left;
        for (int row = image.format.height;;) {
            const Rgb pixel = run.colour;
            const Rgb left_pixel = beside.colour;
            const bool borders_backdrop =
                kHasBackdrop && pixel != left_pixel && (is_clear(pixel) || is_clear(left_pixel));
            row = borders_backdrop ? row - 1 : at_least(run.row, beside.row);
            if (row == 0) break;
            if (run.row == row) run = *--here;
            if (beside.row == row) beside = *--left;
            add(row, offset, pixel, left_pixel, run.colour, beside.colour);
        }
        if (run.colour != beside.colour) add(0, offset, run.colour, beside.colour, {}, {});
    }
    keep_nonzero(count, image);
}

void RunResiduals::keep_nonzero(int count, const RunImage& image) {
    if (!image.backdrops.empty()) {
        for (auto* colours : {&batch_.pixel, &batch_.left})
            show_backdrops_in(image, batch_.row.data(), 0, count, colours->data());
        for (auto* colours : {&batch_.above, &batch_.corner})
            show_backdrops_in(image, batch_.row.data(), -1, count, colours->data());
    }
    filter_batch(batch_.pixel.data(),
                 {batch_.left.data(), batch_.above.data(), batch_.corner.data()}, count,
                 batch_.residual.data());
    const std::uint32_t used = used_bits(image.format.channels);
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
