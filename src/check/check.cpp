#include "check/check.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/frames_on_disk.hpp"

namespace rayreel {
namespace {

/// Pictures that are not named as goldens are, by the last number in their names.
std::map<std::int64_t, std::string> near_misses(const Folder& folder, const FramePattern& goldens) {
    constexpr std::string_view kDigits = "0123456789";
    std::map<std::int64_t, std::string> names;
    folder.list([&](std::string_view name) {
        const std::size_t last = name.find_last_of(kDigits);
        if (last == std::string_view::npos || goldens.frame_named(name) ||
            !lower_case(name).contains(".png"))
            return;
        const std::size_t first = name.find_last_not_of(kDigits, last) + 1;
        std::string& known =
            names[parse_number<std::int64_t>(name.substr(first, last + 1 - first)).value_or(-1)];
        known = std::max(known, std::string(name));
    });
    return names;
}

}  // namespace

std::string CheckCounts::text() const {
    std::string text = fmt::format("{} passed, {} failed", passed, failed);
    if (updated > 0) text += fmt::format(", {} updated", updated);
    if (removed > 0) text += fmt::format(", {} removed", removed);
    return text;
}

CheckCounts counts_of(std::span<const CheckResult> results) {
    CheckCounts counts;
    for (const CheckResult& result : results) {
        counts.passed += result.passed;
        counts.failed += std::ssize(result.failures);
        counts.updated += result.updated;
        counts.removed += result.removed;
    }
    return counts;
}

FrameSet guarded_frames(const Scene& scene, const FramePattern& goldens) {
    FrameSet frames = list_frames(Folder(goldens.folder()), goldens, scene.motion.frames).in_scene;
    for (const int frame : scene.check_frames()) frames.insert(frame);
    return frames;
}

CheckResult check_scene(const Scene& scene, const Sequence& goldens, const CheckOptions& options,
                        Workers& workers) {
    const FramePattern& pattern = goldens.pattern;
    const Folder folder(pattern.folder());
    const Listing listing = list_frames(folder, pattern, scene.motion.frames);
    const auto misnamed = near_misses(folder, pattern);
    const auto missing = [&](int frame) {
        const auto other = misnamed.find(frame);
        return Failure{
            frame,
            fmt::format("{} is missing; {}", pattern.path(frame).string(),
                        other == misnamed.end()
                            ? "--update writes it"
                            : fmt::format("if {} is meant, rename it, or give --golden its pattern",
                                          in_quotes(other->second))),
            true};
    };
    CheckResult result{scene.name, goldens.author.id, goldens.frames};
    result.format = scene.stage.format();
    std::mutex mutex;
    workers.for_each_frame(scene, goldens.frames, [&](Frame& frame, Worker& worker) {
        const bool is_there = listing.in_scene.contains(frame.number);
        const Picture picture = is_there || options.on_failure
                                    ? worker.renderer.draw(scene.stage, frame.shot)
                                    : Picture();
        auto failure = is_there
                           ? compare_with_golden(picture, frame.number, pattern.path(frame.number),
                                                 options.tolerance, worker)
                           : missing(frame.number);
        if (failure && options.on_failure) {
            options.on_failure(frame.number, failure->golden ? &worker.golden : nullptr,
                               picture.paint(worker.pixels));
        }
        options.on_frame();
        const std::scoped_lock guard(mutex);
        if (failure) result.failures.push_back(std::move(*failure));
    });
    result.passed = goldens.frames.size() - std::ssize(result.failures);
    if (goldens.frames.empty())
        result.failures.push_back({-1, "nothing to compare: the shard has no frames"});
    for (const std::int64_t frame : listing.past_end) {
        result.failures.push_back(
            {frame, fmt::format("{} is past the scene's last frame, {}",
                                pattern.path(frame).string(), scene.motion.frames - 1)});
    }
    std::ranges::sort(result.failures, {}, &Failure::frame);
    return result;
}

}  // namespace rayreel
