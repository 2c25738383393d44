#include "cli/summary.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "batch/frames_on_disk.hpp"
#include "cli/console.hpp"
#include "video/ffmpeg_command.hpp"

namespace rayreel {

Json tally_json(const RenderTally& tally, double seconds) {
    return {{"frames", tally.written},
            {"skipped", tally.skipped},
            {"removed", tally.removed},
            {"bytes", tally.bytes},
            {"seconds", seconds}};
}

std::string tally_text(const RenderTally& tally, std::string_view destination, double seconds) {
    const std::string size = tally.bytes < 1'000'000 ? fmt::format("{:.1f} kB", tally.bytes / 1e3)
                                                     : fmt::format("{:.1f} MB", tally.bytes / 1e6);
    std::string text = fmt::format("wrote {} ({}) to {} in {:.2f} s",
                                   counted(tally.written, "frame"), size, destination, seconds);
    if (tally.skipped > 0) text += fmt::format("; skipped {} up to date", tally.skipped);
    if (tally.removed > 0) text += fmt::format("; removed {} past the end", tally.removed);
    return text;
}

Aftermath::Aftermath(const Scene& scene, const Sequence& sequence, const FrameSet& selected)
    : files(sequence.pattern.text()) {
    if (sequence.pattern.is_still()) return;
    const FolderState state = folder_state(scene, sequence, sequence.frames);
    outdated = state.outdated;
    if (sequence.data || selected.empty()) return;
    const FrameSet lacking =
        selected.where([&](int frame) { return !state.current.contains(frame); });
    if (selected.last() - selected.first() + 1 != selected.size()) {
        lack = "the selected frames are not consecutive";
    } else if (lacking.empty()) {
        ffmpeg = ffmpeg_for_sequence(scene, sequence.pattern, selected);
    } else {
        lack = fmt::format("it lacks {}, missing or outdated ({})",
                           counted(lacking.size(), "frame"), lacking.text());
    }
}

Json Aftermath::json() const {
    return {{"outdated", outdated.size()},
            {"outdatedFrames", outdated.text()},
            {"ffmpeg", ffmpeg.empty() ? Json() : Json(ffmpeg)}};
}

std::string Aftermath::outdated_text() const {
    if (outdated.empty()) return "";
    return fmt::format("\nStill outdated in {}: {} ({}).", files, counted(outdated.size(), "frame"),
                       outdated.text());
}

std::string Aftermath::video_text() const {
    if (!lack.empty()) return fmt::format("\nNo ffmpeg command: {}.", lack);
    std::string text = ffmpeg.empty() ? "" : "\nTo make the video:\n ";
    for (const std::string& word : ffmpeg) text += ' ' + shell_quoted(word);
    return text;
}

void note_outdated(const Scene& scene, const Sequence& sequence) {
    Aftermath aftermath;
    aftermath.files = sequence.pattern.text();
    aftermath.outdated = folder_state(scene, sequence, {}).outdated;
    if (!aftermath.outdated.empty()) print_note(trim(aftermath.outdated_text()));
}

}  // namespace rayreel
