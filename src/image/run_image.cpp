#include "image/run_image.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/vectorised.hpp"

namespace rayreel {

namespace {

/// Adds up strips. Each run changes the sum from its row down, and a bit for each row finds those
/// rows in order.
class StripSum {
public:
    StripSum(const RunImage& image, int count)
        : image_(image),
          mean_of_(count),
          changes_(image.format.height),
          changed_(image.format.height / 64 + 1) {}

    void add(std::span<const Run> runs) {
        strips_.clear();
        ColourSum above = 0;
        for (const Run& run : runs) {
            // Clear runs are counted in the fourth channel.
            const ColourSum colour = is_clear(run.colour) ? kOneClear : widened(run.colour);
            changes_[run.row] += colour - (run.row == 0 ? 0 : above);
            mark(run.row);
            above = colour;
            if (run.row == 0) strips_.push_back(&run);
        }
        end_ = runs.data() + runs.size();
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

    static constexpr ColourSum kOneClear = widened(Rgb::from_bits(1U << 24));

    Rgb colour_of(ColourSum sum, int row) {
        if (sum < kOneClear) return mean_of_(sum);
        bool are_alike = true;
        for (const Run*& run : strips_) {
            while (run + 1 < end_ && run[1].row > 0 && run[1].row <= row) ++run;
            if (is_clear(run->colour)) sum += widened(image_.shown(run->colour, row));
            are_alike = are_alike && run->colour == strips_[0]->colour;
        }
        if (are_alike) return strips_[0]->colour;
        // The next row may differ too.
        if (row + 1 < image_.format.height) mark(row + 1);
        return mean_of_(sum);
    }

    const RunImage& image_;
    /// The run that each strip has got to.
    std::vector<const Run*> strips_;
    const Run* end_ = nullptr;
    ColourMean mean_of_;
    std::vector<ColourSum> changes_;
    std::vector<std::uint64_t> changed_;
};

RAYREEL_VECTORISED void show_backdrops(const RunImage& image, const Rgb* colours, int count,
                                       int row, Rgb* __restrict line) {
    constexpr int kGroup = 16;
    int first = 0;
    for (; first + kGroup <= count; first += kGroup) {
        std::uint32_t any = 0;
        std::uint32_t all = ~0U;
        for (int i = first; i < first + kGroup; ++i) {
            any |= line[i].bits = colours[i].bits;
            all &= colours[i].bits;
        }
        if (!is_clear(Rgb::from_bits(any))) continue;
        if (any == all) {
            std::fill_n(line + first, kGroup, image.shown(colours[first], row));
        } else {
            for (int i = first; i < first + kGroup; ++i) line[i] = image.shown(colours[i], row);
        }
    }
    for (; first < count; ++first) line[first] = image.shown(colours[first], row);
}

}  // namespace

RunRows::RunRows(const RunImage& image)
    : image_(image),
      starts_(image.strip_ends.back()),
      first_in_row_(image.format.height, -1),
      colours_(image.strip_ends.size()) {
    for (int index = 0, strip = -1; index < std::ssize(starts_); ++index) {
        const int row = image.runs[index].row;
        if (row == 0) ++strip;
        starts_[index] = {strip, std::exchange(first_in_row_[row], index)};
    }
}

void RunRows::paint_next(Rgb* line) {
    for (int index = first_in_row_[row_]; index >= 0; index = starts_[index].next_in_row)
        colours_[starts_[index].strip] = image_.runs[index].colour;
    if (image_.backdrops.empty()) {
        std::ranges::copy(colours_, line);
    } else {
        show_backdrops(image_, colours_.data(), static_cast<int>(colours_.size()), row_, line);
    }
    ++row_;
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
