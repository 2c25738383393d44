#include "image/run_image.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace rayreel {

void paint_runs(const RunImage& source, Image& image) {
    const auto [width, height, channels] = source.format;

    // Painting down the strips would miss the cache, so each row is a copy of the one above,
    // changed where a run starts.
    struct Start {
        int x;
        int next_in_row;
    };
    std::vector<Start> starts(source.strip_ends.back());
    std::vector<int> first_in_row(height, -1);
    for (int index = 0, x = -source.strip_width; index < std::ssize(starts); ++index) {
        const int row = source.runs[index].row;
        if (row == 0) x += source.strip_width;
        starts[index] = {x, std::exchange(first_in_row[row], index)};
    }
    for (int y = 0; y < height; ++y) {
        std::uint8_t* row = image.row(y);
        if (y > 0) std::memcpy(row, image.row(y - 1), source.format.row_bytes());
        for (int index = first_in_row[y]; index >= 0; index = starts[index].next_in_row) {
            const Rgb colour = source.runs[index].colour;
            const int end = std::min(starts[index].x + source.strip_width, width);
            for (int x = starts[index].x; x < end; ++x) image.set(x, y, colour);
        }
    }
}

}  // namespace rayreel
