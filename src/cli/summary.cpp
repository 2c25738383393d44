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
    if (tally.removed > 0)
        text += fmt::format("; removed {} past the end", counted(tally.removed, "file"));
    return text;
}

SequenceNote::SequenceNote(const Scene& scene, const Sequence& sequence, const FrameSet& selected)
    : files(sequence.pattern.text()) {
    if (sequence.pattern.is_still()) return;
    const FolderState state = folder_state(scene, sequence, sequence.frames);
    outdated = state.outdated;
    if (sequence.data || selected.empty()) return;
    const FrameSet lacking =
        selected.where([&](int frame) { return !state.current.contains(frame); });
    if (selected.last() - selected.first() + 1 != selected.size()) {
        why_no_ffmpeg = "the selected frames are not consecutive";
    } else if (lacking.empty()) {
        ffmpeg = ffmpeg_for_sequence(scene, sequence.pattern, selected);
    } else {
        why_no_ffmpeg = fmt::format("it lacks {}, missing or outdated ({})",
                                    counted(lacking.size(), "frame"), lacking.text());
    }
}

Json SequenceNote::json() const {
    return {{"outdated", outdated.size()},
            {"outdatedFrames", outdated.text()},
            {"ffmpeg", ffmpeg.empty() ? Json() : Json(ffmpeg)}};
}

std::string SequenceNote::outdated_text() const {
    if (outdated.empty()) return "";
    return fmt::format("\nStill outdated in {}: {} ({}).", files, counted(outdated.size(), "frame"),
                       outdated.text());
}

std::string SequenceNote::video_text() const {
    if (!why_no_ffmpeg.empty()) return fmt::format("\nNo ffmpeg command: {}.", why_no_ffmpeg);
    std::string text = ffmpeg.empty() ? "" : "\nTo make the video:\n ";
    for (const std::string& word : ffmpeg) text += ' ' + shell_quoted(word);
    return text;
}

void print_outdated(const Scene& scene, const Sequence& sequence) {
    SequenceNote note;
    note.files = sequence.pattern.text();
    note.outdated = folder_state(scene, sequence, {}).outdated;
    if (!note.outdated.empty()) print_note(trim(note.outdated_text()));
}

}  // namespace rayreel
