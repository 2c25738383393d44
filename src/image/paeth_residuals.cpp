#include "image/paeth_residuals.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// Subtracts the Paeth predictor (PNG specification, section 9.4) from each byte of `pixel`.
RAYREEL_VECTORISED void filter(std::uint8_t* __restrict pixel, const std::uint8_t* left,
                               const std::uint8_t* above, const std::uint8_t* corner, int size) {
    const auto distance = [](std::int16_t x) -> std::int16_t { return x < 0 ? -x : x; };
    for (int i = 0; i < size; ++i) {
        const std::uint8_t a = left[i];
        const std::uint8_t b = above[i];
        const std::uint8_t c = corner[i];
        const std::int16_t to_a = distance(b - c);
        const std::int16_t to_b = distance(a - c);
        const std::int16_t to_c = distance(a + b - 2 * c);
        const std::uint8_t b_or_c = to_b <= to_c ? b : c;
        pixel[i] -= to_a <= at_most(to_b, to_c) ? a : b_or_c;
    }
}

}  // namespace

/// Walks up each strip beside its left neighbour, from the last strip to the first, so that pushing
/// onto the front of a row's list leaves it in order.
void PaethResiduals::find(const RunImage& image) {
    const int channels = image.format.channels;
    entries_.resize(std::max(entries_.size(), 2 * image.runs.size() + 1));
    first_in_row_.assign(image.format.height, 0);
    size_ = 1;

    int count = 0;
    const auto add = [&](int row, std::uint32_t offset, Rgb pixel, Rgb left, Rgb above,
                         Rgb corner) {
        batch_.pixel[count] = pixel;
        batch_.left[count] = left;
        batch_.above[count] = above;
        batch_.corner[count] = corner;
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
        for (int row = 0; (row = at_least(run.row, beside.row)) > 0;) {
            const Rgb pixel = run.colour;
            const Rgb left_pixel = beside.colour;
            if (run.row == row) run = *--here;
            if (beside.row == row) beside = *--left;
            add(row, offset, pixel, left_pixel, run.colour, beside.colour);
        }
        if (run.colour != beside.colour) add(0, offset, run.colour, beside.colour, {}, {});
    }
    keep_nonzero(count, channels);
}

void PaethResiduals::keep_nonzero(int count, int channels) {
    const auto bytes = [](auto& colours) {
        return reinterpret_cast<std::uint8_t*>(colours.data());
    };
    filter(bytes(batch_.pixel), bytes(batch_.left), bytes(batch_.above), bytes(batch_.corner),
           count * static_cast<int>(sizeof(Rgb)));

    const std::uint32_t used_bits = channels == 1 ? 0xff : 0xffffff;
    Residual* const entries = entries_.data();
    std::uint32_t* const first_in_row = first_in_row_.data();
    std::uint32_t size = size_;
    for (int i = 0; i < count; ++i) {
        if ((batch_.pixel[i].bits & used_bits) == 0) continue;
        std::uint32_t& first = first_in_row[batch_.row[i]];
        entries[size] = {batch_.pixel[i], batch_.offset[i], first};
        first = size++;
    }
    size_ = size;
}

}  // namespace rayreel
