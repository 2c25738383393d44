#include "image/brightness.hpp"

#include <algorithm>
#include <utility>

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

/// Of one column through each of the strips whose runs these are. Clear runs count as black.
RAYREEL_VECTORISED Brightness of_columns(const Run* runs, std::size_t count, int height) {
    Brightness total;
    const auto add = [&](Run run, int next_row) {
        const std::uint32_t rows = (next_row == 0 ? height : next_row) - run.row;
        for (int c = 0; c < 3; ++c) total.sums[c] += run.colour[c] * rows;
        total.pixels += rows;
    };
    for (std::size_t i = 1; i < count; ++i) add(runs[i - 1], runs[i].row);
    if (count > 0) add(runs[count - 1], 0);
    return total;
}

/// Adds the colours that the clear runs show.
void add_backdrop(const RunImage& image, Brightness& total) {
    // How many more pixels of each row are clear than of the row above.
    std::vector<int> changes(image.format.height);
    const Run* run = image.runs.data();
    int pixels_left = image.format.width;
    for (const std::uint32_t end : image.strip_ends) {
        const int width = std::min(image.strip_width, pixels_left);
        for (int above = 0; run < image.runs.data() + end; ++run) {
            const int clear = run->colour == kClear ? width : 0;
            changes[run->row] += clear - std::exchange(above, clear);
        }
        pixels_left -= width;
    }
    for (int row = 0, clear = 0; row < image.format.height; ++row) {
        clear += changes[row];
        for (int c = 0; c < 3; ++c) total.sums[c] += image.backdrop[row][c] * clear;
    }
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
    const int whole_strips = image.format.width / image.strip_width;
    const std::size_t split = whole_strips == 0 ? 0 : image.strip_ends[whole_strips - 1];
    Brightness total;
    const auto add = [&](std::size_t first, std::size_t end, int columns) {
        const Brightness column =
            of_columns(image.runs.data() + first, end - first, image.format.height);
        for (int c = 0; c < 3; ++c) total.sums[c] += column.sums[c] * columns;
        total.pixels += column.pixels * columns;
    };
    add(0, split, image.strip_width);
    add(split, image.strip_ends.back(), image.format.width % image.strip_width);
    if (!image.backdrop.empty()) add_backdrop(image, total);
    return total;
}

Brightness& Brightness::operator+=(const Brightness& more) {
    for (int c = 0; c < 3; ++c) sums[c] += more.sums[c];
    pixels += more.pixels;
    return *this;
}

}  // namespace rayreel
