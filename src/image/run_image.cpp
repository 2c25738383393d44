#include "image/run_image.hpp"

#include <algorithm>
#include <bit>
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

void average_strips(RunImage& image, int count, std::vector<Run>& spare) {
    // Each run changes the sum from its row down. A bit for each row finds those rows in order.
    std::vector<ColourSum> changes(image.format.height);
    std::vector<std::uint64_t> changed(image.format.height / 64 + 1);
    const ColourMean mean_of(count);
    spare.resize(image.runs.size());
    Run* out = spare.data();
    const Run* run = image.runs.data();
    const std::size_t strips = image.strip_ends.size() / count;
    for (std::size_t strip = 0; strip < strips; ++strip) {
        const Run* const end = image.runs.data() + image.strip_ends[(strip + 1) * count - 1];
        for (ColourSum above = 0; run < end; ++run) {
            const ColourSum colour = widened(run->colour);
            changes[run->row] += colour - (run->row == 0 ? 0 : above);
            changed[run->row / 64] |= std::uint64_t{1} << (run->row % 64);
            above = colour;
        }
        ColourSum sum = 0;
        for (int word = 0; word < std::ssize(changed); ++word) {
            for (std::uint64_t& bits = changed[word]; bits != 0; bits &= bits - 1) {
                const int row = 64 * word + std::countr_zero(bits);
                sum += std::exchange(changes[row], 0);
                *out++ = {row, mean_of(sum)};
            }
        }
        image.strip_ends[strip] = out - spare.data();
    }
    image.strip_ends.resize(strips);
    image.runs.swap(spare);
}

}  // namespace rayreel
