#include "scene/frame_set.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

void insert_range(FrameSet& frames, std::string_view text, int length) {
    const std::string spelt = replace_all(lower_case(trim(text)), "all", "0-");
    const auto steps = split(spelt, 'x');
    const auto ends = split(steps[0], '-');
    const auto first = parse_number<std::uint32_t>(ends[0]);
    const auto last = trim(ends.back()).empty() ? std::optional<std::uint32_t>(length - 1)
                                                : parse_number<std::uint32_t>(ends.back());
    const auto step = steps.size() == 1 ? 1U : parse_number<std::uint32_t>(steps[1]).value_or(0);
    if (!first || !last || step == 0 || ends.size() > 2 || steps.size() > ends.size()) {
        throw InputError("expected frames like 7, 0-99, 0-627x10, 500- or all, found {}",
                         in_quotes(text));
    }
    if (const std::int64_t furthest = std::max(*first, *last); furthest >= length) {
        throw InputError("frame {} is past the end; the last frame is {}", furthest, length - 1);
    }
    if (*first > *last)
        throw InputError("{} runs backwards; write the lower frame first", in_quotes(text));
    for (std::int64_t frame = *first; std::cmp_less_equal(frame, *last); frame += step)
        frames.insert(static_cast<int>(frame));
}

}  // namespace

FrameSet FrameSet::parse(std::string_view text, int length) {
    FrameSet frames;
    for (const std::string_view range : split(text, ',')) insert_range(frames, range, length);
    return frames;
}

void FrameSet::insert(int frame) {
    if (contains(frame)) return;
    last_ = std::max(last_, frame);
    words_.resize(last_ / 64 + 1);
    words_[frame / 64] |= std::uint64_t{1} << (frame % 64);
    ++size_;
}

bool FrameSet::contains(std::int64_t frame) const {
    return frame >= 0 && frame <= last_ && (words_[frame / 64] >> (frame % 64) & 1) != 0;
}

int FrameSet::next_from(int frame) const {
    for (; frame <= last_; frame = (frame / 64 + 1) * 64) {
        const std::uint64_t rest = words_[frame / 64] >> (frame % 64);
        if (rest != 0) return frame + std::countr_zero(rest);
    }
    return last_ + 1;
}

std::string FrameSet::text() const {
    constexpr std::size_t kLongEnough = 40;
    std::string text;
    for (int frame = first(); frame <= last_; frame = next_from(frame + 1)) {
        if (text.size() > kLongEnough) return text + ",...";
        text += fmt::format("{}{}", text.empty() ? "" : ",", frame);
        if (!contains(frame + 1)) continue;
        while (contains(frame + 1)) ++frame;
        text += fmt::format("-{}", frame);
    }
    return text;
}

}  // namespace rayreel
