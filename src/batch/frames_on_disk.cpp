#include "batch/frames_on_disk.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "output/mark.hpp"

namespace rayreel {

Listing list_frames(const Folder& folder, const FramePattern& pattern, int scene_length) {
    Listing listing;
    folder.list([&](std::string_view name) {
        const auto frame = pattern.frame_named(name);
        if (frame && *frame < scene_length) listing.in_scene.insert(static_cast<int>(*frame));
        if (frame && *frame >= scene_length) listing.past_end.push_back(*frame);
    });
    std::ranges::sort(listing.past_end);
    return listing;
}

FolderState folder_state(const Scene& scene, const Sequence& sequence, const FrameSet& known) {
    const FramePattern& pattern = sequence.pattern;
    const Folder folder(pattern.folder());
    const Listing listing = list_frames(folder, pattern, scene.motion.frames);
    const std::uint64_t stage_digest = scene.stage.digest();
    FolderState state;
    for (const int frame : listing.in_scene) {
        const bool is_current =
            known.contains(frame) ||
            marked_digest(folder, pattern.name(frame)) ==
                sequence.digest_from(frame_digest(stage_digest, frame, scene.motion.shot(frame)));
        (is_current ? state.current : state.outdated).insert(frame);
    }
    for (const std::int64_t frame : listing.past_end) {
        if (frame < limits::kFrames) state.outdated.insert(static_cast<int>(frame));
    }
    return state;
}

std::vector<std::int64_t> own_frames(const Folder& folder, const FramePattern& pattern,
                                     std::vector<std::int64_t> frames, const Author& author) {
    Bytes scratch;
    std::erase_if(frames, [&](std::int64_t frame) {
        const Ownership ownership = ownership_of_png(folder, pattern.name(frame), author, scratch);
        return !ownership.is_ours() || !ownership.yields_to(author);
    });
    return frames;
}

std::int64_t remove_own_frames(const Folder& folder, const FramePattern& pattern,
                               const std::vector<std::int64_t>& frames, const Author& author) {
    return std::ranges::count_if(
        own_frames(folder, pattern, frames, author),
        [&](std::int64_t frame) { return folder.remove(pattern.name(frame)); });
}

void refuse_to_shorten(const Scene& scene, const FramePattern& pattern, std::int64_t count) {
    throw OutputError(
        "{}: --set ends the scene at frame {}, so this would remove {} past that; choose frames "
        "with --frames in place of --set, choose another output (-o, or --golden), or pass --force",
        pattern.text(), scene.motion.frames - 1, counted(count, "file"));
}

}  // namespace rayreel
