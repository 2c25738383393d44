#include "image/run_image.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "image/strips.hpp"

namespace rayreel {

void paint_runs(const RunImage& source, Image& image) {
    const auto [width, height, channels] = source.format;

    // Painting down the strips would miss the cache, so each row is a copy of the one above,
    // changed where a run starts. Only a change in the backdrop has it painted anew.
    struct Start {
        int strip;
        int next_in_row;
    };
    std::vector<Start> starts(source.strip_ends.back());
    std::vector<int> first_in_row(height, -1);
    for (int index = 0, strip = -1; index < std::ssize(starts); ++index) {
        const int row = source.runs[index].row;
        if (row == 0) ++strip;
        starts[index] = {strip, std::exchange(first_in_row[row], index)};
    }
    std::vector<Rgb> colours(source.strip_ends.size());
    std::vector<Rgb> line(colours.size());
    for (int y = 0; y < height; ++y) {
        const Rgb backdrop = source.backdrop.empty() ? Rgb() : source.backdrop[y];
        const bool is_new =
            y == 0 || (!source.backdrop.empty() && backdrop != source.backdrop[y - 1]);
        if (!is_new) std::memcpy(image.row(y), image.row(y - 1), source.format.row_bytes());
        for (int index = first_in_row[y]; index >= 0; index = starts[index].next_in_row) {
            const Rgb colour = colours[starts[index].strip] = source.runs[index].colour;
            const int left = starts[index].strip * source.strip_width;
            const int end = std::min(left + source.strip_width, width);
            for (int x = left; x < end; ++x) image.set(x, y, source.shown(colour, y));
        }
        if (is_new) {
            std::ranges::replace_copy(colours, line.begin(), kClear, backdrop);
            paint_strips(line.data(), source.strip_width, width, image, y);
        }
    }
}

void average_strips(RunImage& image, int count, std::vector<Run>& spare) {
    // Each run changes the sum from its row down. A bit for each row finds those rows in order.
    const int height = image.format.height;
    std::vector<ColourSum> changes(height);
    std::vector<std::uint64_t> changed(height / 64 + 1);
    const ColourMean mean_of(count);
    const Run* run = image.runs.data();
    std::size_t size = 0;
    const std::size_t strips = image.strip_ends.size() / count;
    for (std::size_t strip = 0; strip < strips; ++strip) {
        const Run* const end = image.runs.data() + image.strip_ends[(strip + 1) * count - 1];
        for (ColourSum above = 0; run < end; ++run) {
            const ColourSum colour = widened(run->colour);
            changes[run->row] += colour - (run->row == 0 ? 0 : above);
            changed[run->row / 64] |= std::uint64_t{1} << (run->row % 64);
            above = colour;
        }
        if (spare.size() < size + height) spare.resize(size + height);
        Run* out = &spare[size];
        ColourSum sum = 0;
        for (int word = 0; word < std::ssize(changed); ++word) {
            for (std::uint64_t& bits = changed[word]; bits != 0; bits &= bits - 1) {
                const int row = 64 * word + std::countr_zero(bits);
                sum += std::exchange(changes[row], 0);
                const int clear = static_cast<int>(sum / widened(kClear));
                if (clear == 0 || clear == count) {
                    *out++ = {row, clear == 0 ? mean_of(sum) : kClear};
                    continue;
                }
                // Partly clear, so the next row may differ too.
                *out++ = {row, mean_of(sum + clear * widened(image.backdrop[row]))};
                if (row + 1 < height)
                    changed[(row + 1) / 64] |= std::uint64_t{1} << ((row + 1) % 64);
            }
        }
        image.strip_ends[strip] = size = out - spare.data();
    }
    image.strip_ends.resize(strips);
    image.runs.swap(spare);
}

}  // namespace rayreel
