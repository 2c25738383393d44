#include "codec/run_residuals.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

#include "base/vectorised.hpp"
#include "codec/paeth.hpp"

namespace rayreel {

namespace {

RAYREEL_VECTORISED void filter_batch(const Rgb* colours, Neighbours from, int count,
                                     std::uint32_t used, Rgb* residuals) {
    subtract_paeth(colours, from, count, residuals);
    for (int i = 0; i < count; ++i) residuals[i].bits &= used;
}

}  // namespace

void RunResiduals::find(const RunImage& image, Residuals& residuals) {
    const int height = image.format.height;
    assert(std::max(image.format.width, height) <= limits::kImageSide);
    in_row_.assign(height, 0);
    found_count_ = 0;
    steady_rows_.assign(image.backdrops.size(), 0);
    for (std::size_t i = 1; i < image.backdrops.size(); ++i)
        steady_rows_[i] =
            image.backdrops[i] == image.backdrops[i - 1] ? steady_rows_[i - 1] + 1 : 0;
    image.backdrops.empty() ? find_with<false>(image) : find_with<true>(image);

    const std::uint32_t stride = 1 + image.format.row_bytes();
    residuals.size = 0;
    residuals.make_room(height + found_count_ + 1);
    std::uint32_t* const bytes = residuals.bytes.data();
    std::uint32_t* const places = residuals.places.data();
    std::uint32_t size = 0;
    for (int row = 0; row < height; ++row) {
        bytes[size] = Residuals::kRowStart;
        places[size++] = row * stride;
        size += std::exchange(in_row_[row], size);
    }
    for (const auto [pixel, spot, rank] : std::span(found_).first(found_count_)) {
        const std::uint32_t index = in_row_[spot.row] + rank;
        bytes[index] = pixel;
        places[index] = spot.row * stride + 1 + spot.offset;
    }
    residuals.size = size;
    residuals.end = places[size] = height * stride;
}

inline int RunResiduals::last_change(Run run, int before) const {
    if (!is_clear(run.colour)) return run.row;
    return at_least(run.row,
                    before - 1 - steady_rows_[RunImage::backdrop_index(run.colour, before - 1)]);
}

/// Walks up each strip beside its left neighbour.
template <bool kHasBackdrop>
void RunResiduals::find_with(const RunImage& image) {
    const int channels = image.format.channels;
    const auto shown = [&](Rgb colour, int row) {
        return kHasBackdrop ? image.shown(colour, row) : colour;
    };
    int count = 0;
    const auto add = [&](int row, std::uint16_t offset, Rgb pixel, Rgb left, Rgb above,
                         Rgb corner) {
        batch_.pixel[count] = shown(pixel, row);
        batch_.left[count] = shown(left, row);
        batch_.above[count] = shown(above, row - 1);
        batch_.corner[count] = shown(corner, row - 1);
        batch_.spot[count] = {static_cast<std::uint16_t>(row), offset};
        if (++count == kBatch) filter(std::exchange(count, 0), channels);
    };

    const Run outside;
    const Run* const runs = image.runs.data();
    const std::uint32_t* const ends = image.strip_ends.data();
    for (int strip = 0, strips = static_cast<int>(image.strip_ends.size()); strip < strips;
         ++strip) {
        const std::uint16_t offset = strip * image.strip_width * channels;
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
    filter(count, channels);
}

void RunResiduals::filter(int count, int channels) {
    filter_batch(batch_.pixel.data(),
                 {batch_.left.data(), batch_.above.data(), batch_.corner.data()}, count,
                 used_bits(channels), batch_.residual.data());
    if (found_.size() < found_count_ + kBatch) found_.resize(2 * found_count_ + kBatch);
    Found* next = &found_[found_count_];
    for (int i = 0; i < count; ++i) {
        const std::uint32_t bytes = batch_.residual[i].bits;
        if (bytes != 0) *next++ = {bytes, batch_.spot[i], in_row_[batch_.spot[i].row]++};
    }
    found_count_ = next - found_.data();
}

}  // namespace rayreel
