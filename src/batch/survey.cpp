#include "batch/survey.hpp"

#include <algorithm>
#include <mutex>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/occupant.hpp"

namespace rayreel {

namespace {

using Kind = Occupant::Kind;

/// The foreign files of a folder. The message names the first, whichever thread finds it.
class Obstacles {
public:
    void add(std::int64_t frame, const Occupant& occupant) {
        if (count_++ == 0 || frame < first_frame_) {
            first_frame_ = frame;
            first_ = occupant;
        }
    }

    void throw_if_any(const FramePattern& pattern, const FrameSet& frames) const {
        if (count_ == 0) return;
        const Path path = pattern.path(first_frame_);
        const bool is_in_the_way = frames.contains(first_frame_);
        if (is_in_the_way && (count_ == 1 || first_.kind == Kind::kFolder))
            first_.check_replaceable(path, false);
        throw OutputError(
            "{}: this is {}{}; choose another output, or pass --force, which replaces "
            "only files that are in the way",
            path.string(), first_.description,
            count_ == 1 ? ""
                        : fmt::format(", and the first of {} that are not this scene's frames",
                                      counted(count_, "file")));
    }

private:
    std::int64_t count_ = 0;
    std::int64_t first_frame_ = 0;
    Occupant first_;
};

/// Returns those of `frames` that are current, and shows `visit` one occupant at a time.
FrameSet inspect(const Scene& scene, const Folder& folder, const FramePattern& pattern,
                 const FrameSet& frames, Workers& workers,
                 const std::function<void(int, const Occupant&)>& visit) {
    FrameSet current;
    std::mutex mutex;
    workers.for_each_frame(scene, frames, [&](Frame& frame, Worker& worker) {
        const auto occupant =
            Occupant::of_frame(folder, pattern.name(frame.number), scene.name, worker.file);
        const std::lock_guard guard(mutex);
        if (occupant.kind == Kind::kOwn && occupant.digest == frame.digest)
            current.insert(frame.number);
        if (visit) visit(frame.number, occupant);
    });
    return current;
}

}  // namespace

Listing list_frames(const Folder& folder, const FramePattern& pattern, int scene_length) {
    Listing listing;
    folder.list([&](std::string_view name) {
        const auto frame = pattern.frame_named(name);
        if (frame && *frame < scene_length) listing.within.insert(static_cast<int>(*frame));
        if (frame && *frame >= scene_length) listing.past_end.push_back(*frame);
    });
    std::ranges::sort(listing.past_end);
    return listing;
}

Survey survey_folder(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                     bool force, Workers& workers) {
    const Folder folder(pattern.folder());
    const Listing listing = list_frames(folder, pattern, scene.motion.frames);
    Obstacles obstacles;
    const auto note = [&](std::int64_t frame, const Occupant& occupant) {
        if (occupant.is_ours() || occupant.kind == Kind::kNothing) return;
        if (!force || (occupant.kind == Kind::kFolder && frames.contains(frame)))
            obstacles.add(frame, occupant);
    };

    Survey survey{
        inspect(scene, folder, pattern, listing.within, workers, note), {}, listing.past_end};
    survey.outdated =
        listing.within.where([&](int frame) { return !survey.current.contains(frame); });
    Bytes scratch;
    for (const std::int64_t frame : listing.past_end) {
        note(frame, Occupant::of_frame(folder, pattern.name(frame), scene.name, scratch));
    }
    obstacles.throw_if_any(pattern, frames);
    return survey;
}

FrameSet frames_lacking(const Scene& scene, const FramePattern& pattern, const FrameSet& frames,
                        Workers& workers) {
    const FrameSet current = inspect(scene, Folder(pattern.folder()), pattern, frames, workers, {});
    return frames.where([&](int frame) { return !current.contains(frame); });
}

std::int64_t remove_own_frames(const Folder& folder, const FramePattern& pattern,
                               const std::vector<std::int64_t>& frames, std::string_view scene) {
    Bytes scratch;
    return std::ranges::count_if(frames, [&](std::int64_t frame) {
        const std::string name = pattern.name(frame);
        return Occupant::of_frame(folder, name, scene, scratch).is_ours() && folder.remove(name);
    });
}

}  // namespace rayreel
