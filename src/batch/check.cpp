#include "batch/check.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <mutex>

#include "base/errors.hpp"
#include "base/text.hpp"

#include "batch/output_folder.hpp"
#include "batch/sequence.hpp"
#include "image/compare.hpp"
#include "image/mark.hpp"
#include "image/png_match.hpp"
#include "image/png_reader.hpp"

namespace rayreel {

namespace {

/// Unlike an output, a golden may be a link, as build systems make them.
void read_golden(const Path& path, Bytes& bytes) {
    const File file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file.is_open() && errno == ENOENT) throw InputError("missing; --update writes it");
    if (!file.is_open() || !read_all(file.descriptor(), bytes, kLargestOutput)) {
        throw InputError("unreadable: {}", system_reason());
    }
}

/// Whether the golden in `worker.file` is the frame, by the quickest test that can tell.
/// If none can, it leaves the decoded golden in `worker.image`.
bool passes_undecoded(ImageFormat format, Worker& worker) {
    if (has_leading_mark(worker.file)) {
        worker.renderer.encode(Encoder::kAuto, worker.png);
        if (equal_but_for_mark(worker.file, worker.png)) return true;
    }
    PngReader reader(worker.file);
    if (reader.width() != format.width || reader.height() != format.height) {
        throw InputError("{}x{}, but the frame is {}x{}", reader.width(), reader.height(),
                         format.width, format.height);
    }
    if (certainly_shows(worker.file, worker.renderer.pixels())) return true;
    reader.decode(worker.image);
    if (!is_opaque(worker.image)) throw InputError("see-through, but frames are opaque");
    return false;
}

/// Judges the frame that `worker` drew last.
std::optional<Failure> judge(const Scene& scene, int frame, const Path& path,
                             const CheckOptions& options, Worker& worker) {
    try {
        read_golden(path, worker.file);
        if (passes_undecoded(scene.stage.format(), worker)) return std::nullopt;
    } catch (const InputError& error) {
        return Failure{frame, fmt::format("{} is {}", path.string(), error.what()), false, true};
    }
    const auto [pixels, largest, x, y] =
        compare(worker.image, worker.renderer.pixels(), options.tolerance);
    if (pixels <= options.max_pixels) return std::nullopt;
    return Failure{
        frame,
        fmt::format("{} differ{} from {}, by up to {} at ({}, {})", counted(pixels, "pixel"),
                    pixels == 1 ? "s" : "", path.string(), largest, x, y),
        true, true};
}

void check_past_end(const Scene& scene, const FramePattern& goldens, bool update,
                    CheckResult& result) {
    const Folder folder(goldens.folder());
    const auto past_end = [&] {
        return list_frames(folder, goldens, scene.motion.frames).past_end;
    };
    if (update) result.removed = remove_own_frames(folder, goldens, past_end(), scene.name);
    for (const std::int64_t frame : past_end()) {
        result.failures.push_back(
            {frame, fmt::format("{} is past the scene's last frame, {}; {}",
                                goldens.path(frame).string(), scene.motion.frames - 1,
                                update ? "it is not this scene's own, so remove it yourself"
                                       : "remove it")});
    }
}

}  // namespace

std::string CheckResult::counts() const {
    std::string text = fmt::format("{} passed, {} failed", passed, failures.size());
    if (updated > 0) text += fmt::format(", {} updated", updated);
    if (removed > 0) text += fmt::format(", {} removed", removed);
    return text;
}

FrameSet guarded_frames(const Scene& scene, const FramePattern& goldens) {
    FrameSet frames = list_frames(Folder(goldens.folder()), goldens, scene.motion.frames).within;
    for (const int frame : scene.check_frames()) frames.insert(frame);
    return frames;
}

CheckResult check_scene(const Scene& scene, const FramePattern& goldens, const FrameSet& frames,
                        const CheckOptions& options, Workers& workers) {
    CheckResult result{scene.name, frames};
    std::optional<OutputFolder> folder;
    if (options.update) folder.emplace(goldens.folder());
    std::mutex mutex;
    workers.for_each_frame(scene, frames, [&](Frame& frame, Worker& worker) {
        const Path path = goldens.path(frame.number);
        worker.renderer.draw(scene.stage, frame.shot);
        auto failure = judge(scene, frame.number, path, options, worker);
        if (failure && folder) {
            encode_frame(scene, frame, worker.renderer, Encoder::kAuto, worker.png);
            folder->write(path.filename(), worker.png, [] {});
        } else if (failure && options.on_failure) {
            options.on_failure(scene, frame.number, failure->has_golden ? &worker.image : nullptr,
                               worker.renderer.pixels());
        }
        options.on_frame();
        if (!failure) return;
        const std::lock_guard guard(mutex);
        if (folder) {
            ++result.updated;
        } else {
            result.failures.push_back(std::move(*failure));
        }
    });
    result.passed = frames.size() - result.updated - std::ssize(result.failures);
    if (frames.empty())
        result.failures.push_back({-1, "nothing to compare: the shard has no frames"});
    check_past_end(scene, goldens, options.update, result);
    std::ranges::sort(result.failures, {}, &Failure::frame);
    return result;
}

}  // namespace rayreel
