#include "image/run_image.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "image/strips.hpp"

namespace rayreel {

namespace {

/// Adds up strips. Each run changes the sum from its row down, and a bit for each row finds those
/// rows in order.
class StripSum {
public:
    StripSum(const RunImage& image, int count)
        : backdrop_(image.backdrop),
          count_(count),
          mean_of_(count),
          changes_(image.format.height),
          changed_(image.format.height / 64 + 1) {}

    void add(std::span<const Run> runs) {
        ColourSum above = 0;
        for (const Run run : runs) {
            const ColourSum colour = widened(run.colour);
            changes_[run.row] += colour - (run.row == 0 ? 0 : above);
            mark(run.row);
            above = colour;
        }
    }

    /// Writes the runs of the mean at `out`, returns their end, and starts again from nothing.
    Run* take_mean(Run* out) {
        ColourSum sum = 0;
        for (int word = 0; word < std::ssize(changed_); ++word) {
            for (std::uint64_t& bits = changed_[word]; bits != 0; bits &= bits - 1) {
                const int row = 64 * word + std::countr_zero(bits);
                sum += std::exchange(changes_[row], 0);
                *out++ = {row, colour_of(sum, row)};
            }
        }
        return out;
    }

private:
    void mark(unsigned row) { changed_[row / 64] |= std::uint64_t{1} << (row % 64); }

    Rgb colour_of(ColourSum sum, int row) {
        const ColourSum clear = sum / widened(kClear);
        if (clear == 0) return mean_of_(sum);
        if (clear == count_) return kClear;
        // Partly clear, so the next row may differ too.
        if (row + 1 < std::ssize(backdrop_)) mark(row + 1);
        return mean_of_(sum + clear * widened(backdrop_[row]));
    }

    const std::vector<Rgb>& backdrop_;
    ColourSum count_;
    ColourMean mean_of_;
    std::vector<ColourSum> changes_;
    std::vector<std::uint64_t> changed_;
};

}  // namespace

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
        const bool is_new =
            y == 0 || (!source.backdrop.empty() && source.backdrop[y] != source.backdrop[y - 1]);
        if (!is_new) std::memcpy(image.row(y), image.row(y - 1), source.format.row_bytes());
        for (int index = first_in_row[y]; index >= 0; index = starts[index].next_in_row) {
            const int strip = starts[index].strip;
            colours[strip] = source.runs[index].colour;
            if (is_new) continue;
            const Rgb colour = source.shown(colours[strip], y);
            const int left = strip * source.strip_width;
            const int end = std::min(left + source.strip_width, width);
            for (int x = left; x < end; ++x) image.set(x, y, colour);
        }
        if (!is_new) continue;
        std::ranges::replace_copy(colours, line.begin(), kClear,
                                  source.backdrop.empty() ? Rgb() : source.backdrop[y]);
        paint_strips(line.data(), source.strip_width, width, image, y);
    }
}

void average_strips(RunImage& image, int count, std::vector<Run>& spare) {
    StripSum sum(image, count);
    const Run* first = image.runs.data();
    std::size_t size = 0;
    const std::size_t strips = image.strip_ends.size() / count;
    for (std::size_t strip = 0; strip < strips; ++strip) {
        const Run* const end = image.runs.data() + image.strip_ends[(strip + 1) * count - 1];
        sum.add({std::exchange(first, end), end});
        spare.resize(std::max(spare.size(), size + image.format.height));
        image.strip_ends[strip] = size = sum.take_mean(&spare[size]) - spare.data();
    }
    image.strip_ends.resize(strips);
    image.runs.swap(spare);
}

}  // namespace rayreel
