#include "image/brightness.hpp"

#include <algorithm>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

RAYREEL_VECTORISED std::array<std::uint32_t, 3> sums_of(const Rgb* colours, int count) {
    std::array<std::uint32_t, 3> sums{};
    for (int i = 0; i < count; ++i) {
        for (int c = 0; c < 3; ++c) sums[c] += colours[i][c];
    }
    return sums;
}

using Sums = std::array<std::uint64_t, 3>;

/// For each colour of the backdrops and for one more, the sum of those before it.
std::vector<Sums> running_sums(const std::vector<Rgb>& backdrops) {
    std::vector<Sums> sums(backdrops.size() + 1);
    for (std::size_t i = 0; i < backdrops.size(); ++i) {
        for (int c = 0; c < 3; ++c) sums[i + 1][c] = sums[i][c] + backdrops[i][c];
    }
    return sums;
}

}  // namespace

Brightness Brightness::of(const Picture& picture, const StripRow& row) {
    const int strips = picture.strip_count();
    const int overhang = strips * picture.strip_width - picture.format.width;
    const auto sums = sums_of(row.colours, strips);
    Brightness total{{}, static_cast<std::uint64_t>(picture.format.width)};
    for (int c = 0; c < 3; ++c)
        total.sums[c] = sums[c] * picture.strip_width - row.colours[strips - 1][c] * overhang;
    return total;
}

Brightness Brightness::of(const RunImage& image) {
    const auto [width, height, channels] = image.format;
    const std::vector<Sums> before = running_sums(image.backdrops);
    Brightness total{{}, static_cast<std::uint64_t>(width) * height};
    const Run* run = image.runs.data();
    for (int strip = 0; strip < std::ssize(image.strip_ends); ++strip) {
        Sums column{};
        for (const Run* const end = image.runs.data() + image.strip_ends[strip]; run < end; ++run) {
            const auto [row, colour] = *run;
            const int next_row = run + 1 < end ? run[1].row : height;
            for (int c = 0; c < 3; ++c) {
                column[c] += is_clear(colour)
                                 ? before[RunImage::backdrop_index(colour, next_row)][c] -
                                       before[RunImage::backdrop_index(colour, row)][c]
                                 : colour[c] * (next_row - row);
            }
        }
        for (int c = 0; c < 3; ++c)
            total.sums[c] +=
                column[c] * std::min(image.strip_width, width - strip * image.strip_width);
    }
    return total;
}

Brightness& Brightness::operator+=(const Brightness& more) {
    for (int c = 0; c < 3; ++c) sums[c] += more.sums[c];
    pixels += more.pixels;
    return *this;
}

}  // namespace rayreel
