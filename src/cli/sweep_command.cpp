#include <fmt/ranges.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"
#include "sweep/sweep_folder.hpp"
#include "sweep/sweep_video.hpp"

namespace rayreel {
namespace {

Json sweep_json(const Sweep& sweep, const SweepFolder& folder,
                const std::vector<SequenceNote>& notes, Json summary) {
    const SweepPlan& plan = sweep.plan();
    const std::vector<std::string> left_over = folder.left_over();
    std::size_t outdated = left_over.size();
    for (std::size_t index = 0; index < notes.size(); ++index) {
        const Variant& variant = plan.variants[index];
        Json entry{{"folder", variant.folder}, {"brightness", folder.results()[index].brightness}};
        for (std::size_t i = 0; i < plan.keys.size(); ++i)
            entry["values"][plan.keys[i]] = variant.values[i];
        entry.update(notes[index].json());
        outdated += notes[index].outdated.size();
        summary["variants"].push_back(std::move(entry));
    }
    summary.update(
        {{"output", sweep.output().string()}, {"outdated", outdated}, {"leftOver", left_over}});
    return summary;
}

std::string sweep_text(const Sweep& sweep, const RenderTally& tally, const Stopwatch& stopwatch) {
    return fmt::format("{}: {}; {}", sweep.file().name(), counted(sweep.size(), "variant"),
                       tally_text(tally, sweep.output().string(), stopwatch.seconds()));
}

std::string left_over_text(const Sweep& sweep, const SweepFolder& folder) {
    constexpr std::size_t kMostNamed = 8;
    std::vector<std::string> names = folder.left_over();
    const auto count = std::ssize(names);
    if (count == 0) return "";
    if (names.size() > kMostNamed) {
        names.resize(kMostNamed);
        names.emplace_back("...");
    }
    return fmt::format("\nLeft over in {} from earlier sweeps: {} ({}).", sweep.output().string(),
                       counted(count, "variant"), fmt::join(names, ", "));
}

std::string sweep_notes(const Sweep& sweep, const SweepFolder& folder,
                        const std::vector<SequenceNote>& notes) {
    std::string text = left_over_text(sweep, folder);
    for (const SequenceNote& note : notes) text += note.outdated_text();
    // A "%" in a folder's name is where a command of one's own would go wrong.
    const auto example = std::ranges::max_element(notes, {}, [](const SequenceNote& note) {
        return note.ffmpeg.empty() ? 0 : std::ranges::count(note.files, '%');
    });
    const bool is_moving = sweep.frame_count() > std::ssize(notes);
    return is_moving && !example->ffmpeg.empty() ? text + example->video_text() : text;
}

void print_outdated_variants(const Sweep& sweep, const SweepFolder& folder) {
    for (int index = 0; index < sweep.size(); ++index) {
        if (!Folder(sweep.output() / sweep.plan().variants[index].folder).exists()) continue;
        const auto [scene, sequence] = sweep.load(index);
        print_outdated(scene, sequence);
    }
    if (const std::string text = left_over_text(sweep, folder); !text.empty())
        print_note(trim(text));
}

void sweep_to_folder(const Sweep& sweep, const Arguments& arguments, const Stopwatch& stopwatch) {
    SweepFolder folder(sweep);
    Workers workers(arguments.threads, sweep.largest().bytes());
    std::vector<SequenceNote> notes(sweep.size());
    const auto take_note = [&](int index, const Sweep::Loaded& loaded) {
        if (arguments.json || !arguments.quiet)
            notes[index] = {loaded.scene, loaded.sequence, loaded.sequence.frames};
    };
    RenderTally tally;
    try {
        Progress progress(sweep.frame_count(), arguments.quiet);
        tally = folder.write({arguments.resume, arguments.encoder, [&] { progress.advance(); }},
                             workers, take_note);
    } catch (const Interrupted&) {
        print_outdated_variants(sweep, folder);
        throw;
    }
    if (arguments.json) {
        print_result(
            json_text(sweep_json(sweep, folder, notes, tally_json(tally, stopwatch.seconds()))));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}\nOpen {}, or see sheet.png and sweep.csv beside it.{}",
                                 sweep_text(sweep, tally, stopwatch), folder.page().string(),
                                 sweep_notes(sweep, folder, notes)));
    }
}

void sweep_to_video(const Sweep& sweep, const Arguments& arguments, const Stopwatch& stopwatch) {
    const SweepVideo video(sweep, arguments.quality.value_or(Quality::kNormal));
    Workers workers(arguments.threads,
                    std::max(sweep.largest().bytes(), video.plan().format.bytes()));
    const RenderTally tally = [&] {
        Progress progress(sweep.frames().size(), arguments.quiet);
        return video.write({false, arguments.encoder, [&] { progress.advance(); }}, workers);
    }();
    if (arguments.json) {
        Json summary = tally_json(tally, stopwatch.seconds());
        summary["output"] = sweep.output().string();
        print_result(json_text(summary));
    } else if (!arguments.quiet) {
        print_result(sweep_text(sweep, tally, stopwatch));
    }
}

void check_sweep_output(const Arguments& arguments, const std::string& output) {
    if (output.empty() || output == "-" || lower_case(output).ends_with(".png")) {
        throw InputError(
            "-o: a sweep needs a folder, which gets sheet.png and the frames, or a video such as "
            "sweep.mp4");
    }
    check_quality(arguments, output);
    if (arguments.resume && is_video_name(output))
        throw InputError("-o {}: --resume needs a folder", output);
}

}  // namespace

ExitStatus run_sweep(const Arguments& arguments) {
    const Stopwatch stopwatch;
    const std::string& scene = only_scene(arguments, "sweep");
    const std::string output = arguments.output.value_or("out/{scene}-sweep");
    check_sweep_output(arguments, output);
    SweepPlan plan =
        at_place("--vary", [&] { return SweepPlan::parse(arguments.varied, arguments.zip); });
    if (is_video_name(output) && plan.variants.size() > SweepVideo::kMostVariants) {
        throw InputError("--vary: a video holds at most {} variants, found {}; give -o a folder",
                         SweepVideo::kMostVariants, plan.variants.size());
    }
    SceneFile file = SceneFile::read(scene, overrides_of(arguments));
    const Sweep sweep(file, std::move(plan), arguments.frames.value_or("all"), output,
                      author_of(arguments, file, arguments.output.has_value()));
    (is_video_name(output) ? sweep_to_video : sweep_to_folder)(sweep, arguments, stopwatch);
    return kDone;
}

}  // namespace rayreel
