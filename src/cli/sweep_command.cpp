#include <fmt/ranges.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"
#include "sweep/sweep.hpp"
#include "sweep/sweep_video.hpp"
#include "video/ffmpeg_command.hpp"

namespace rayreel {
namespace {

/// One for each variant.
using Aftermaths = std::vector<Aftermath>;

Json sweep_json(const Sweep& sweep, const Aftermaths& aftermaths, Json summary) {
    const SweepPlan& plan = sweep.plan();
    const std::vector<std::string> left_over = sweep.left_over();
    std::size_t outdated = left_over.size();
    for (std::size_t index = 0; index < aftermaths.size(); ++index) {
        const Variant& variant = plan.variants[index];
        Json entry{{"folder", variant.folder}, {"brightness", sweep.results()[index].brightness}};
        for (std::size_t i = 0; i < plan.keys.size(); ++i)
            entry["values"][plan.keys[i]] = variant.values[i];
        entry.update(aftermaths[index].json());
        outdated += aftermaths[index].outdated.size();
        summary["variants"].push_back(std::move(entry));
    }
    summary.update(
        {{"output", sweep.folder().string()}, {"outdated", outdated}, {"leftOver", left_over}});
    return summary;
}

std::string left_over_text(const Sweep& sweep) {
    constexpr std::size_t kMostNamed = 8;
    std::vector<std::string> names = sweep.left_over();
    const auto count = std::ssize(names);
    if (count == 0) return "";
    if (names.size() > kMostNamed) {
        names.resize(kMostNamed);
        names.emplace_back("...");
    }
    return fmt::format("\nLeft over in {} from earlier sweeps: {} ({}).", sweep.folder().string(),
                       counted(count, "variant"), fmt::join(names, ", "));
}

std::string sweep_notes(const Sweep& sweep, const Aftermaths& aftermaths) {
    std::string text = left_over_text(sweep);
    for (const Aftermath& aftermath : aftermaths) text += aftermath.outdated_text();
    // A "%" in a folder's name is where a command of one's own would go wrong.
    const auto example = std::ranges::max_element(aftermaths, {}, [](const Aftermath& aftermath) {
        return aftermath.ffmpeg.empty() ? 0 : std::ranges::count(aftermath.files, '%');
    });
    const bool is_moving = sweep.frame_count() > std::ssize(aftermaths);
    return is_moving && !example->ffmpeg.empty() ? text + example->video_text() : text;
}

void note_interrupted(Sweep& sweep) {
    for (int index = 0; index < std::ssize(sweep.results()); ++index) {
        if (!Folder(sweep.folder() / sweep.plan().variants[index].folder).exists()) continue;
        const Sweep::Loaded loaded = sweep.load(index);
        note_outdated(loaded.scene, loaded.sequence);
    }
    if (const std::string text = left_over_text(sweep); !text.empty()) print_note(trim(text));
}

RenderTally run_variants(Sweep& sweep, const Arguments& arguments, Aftermaths& aftermaths) {
    Workers workers(arguments.threads, sweep.largest().bytes());
    try {
        Progress progress(sweep.frame_count(), arguments.quiet);
        return sweep.run(
            {arguments.resume, arguments.encoder, [&] { progress.advance(); }}, workers,
            [&](int index, const Sweep::Loaded& loaded) {
                if (arguments.quiet && !arguments.json) return;
                aftermaths[index] = {loaded.scene, loaded.sequence, loaded.sequence.frames};
            });
    } catch (const Interrupted&) {
        note_interrupted(sweep);
        throw;
    }
}

void check_sweep_output(const Arguments& arguments, const std::string& output) {
    if (output.empty() || output == "-" || lower_case(output).ends_with(".png")) {
        throw InputError(
            "-o: a sweep needs a folder, which gets sheet.png and the frames, or a video such as "
            "sweep.mp4");
    }
    if (arguments.quality && container_of(output).value_or(Container::kApng) == Container::kApng) {
        throw InputError(
            "--quality: {} is lossless; leave the option out, or give -o a video or a GIF", output);
    }
    if (arguments.resume && is_video_name(output))
        throw InputError("-o {}: --resume needs a folder", output);
}

void film_variants(const Sweep& sweep, const Arguments& arguments, const Stopwatch& stopwatch) {
    const SweepVideo video(sweep, arguments.quality.value_or(Quality::kNormal));
    Workers workers(arguments.threads,
                    std::max(sweep.largest().bytes(), video.plan().format.bytes()));
    const RenderTally tally = [&] {
        Progress progress(sweep.frames().size(), arguments.quiet);
        return video.write({false, arguments.encoder, [&] { progress.advance(); }}, workers);
    }();
    const std::string output = video.plan().path.string();
    if (arguments.json) {
        Json summary = tally_json(tally, stopwatch.seconds());
        summary["output"] = output;
        print_result(json_text(summary));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}: {}; {}", sweep.scene_name(),
                                 counted(std::ssize(sweep.results()), "variant"),
                                 tally_text(tally, output, stopwatch.seconds())));
    }
}

}  // namespace

ExitStatus run_sweep(const Arguments& arguments) {
    const Stopwatch stopwatch;
    if (arguments.scenes.size() > 1)
        throw InputError("sweep takes one scene, found {}", arguments.scenes.size());
    const std::string folder = arguments.output.value_or("out/{scene}-sweep");
    check_sweep_output(arguments, folder);
    SweepPlan plan =
        at_place("--vary", [&] { return SweepPlan::parse(arguments.varied, arguments.zip); });
    if (is_video_name(folder) && plan.variants.size() > SweepVideo::kMostVariants) {
        throw InputError("--vary: a video holds at most {} variants, found {}; give -o a folder",
                         SweepVideo::kMostVariants, plan.variants.size());
    }
    SceneFile file = SceneFile::read(arguments.scenes.front(), overrides_of(arguments));
    Sweep sweep(file, std::move(plan), arguments.frames.value_or("all"), folder,
                author_of(arguments, file, arguments.output.has_value()));
    if (is_video_name(folder)) {
        film_variants(sweep, arguments, stopwatch);
        return kDone;
    }
    Aftermaths aftermaths(sweep.results().size());
    const RenderTally tally = run_variants(sweep, arguments, aftermaths);
    if (arguments.json) {
        print_result(
            json_text(sweep_json(sweep, aftermaths, tally_json(tally, stopwatch.seconds()))));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}: {}; {}\nOpen {}, or see sheet.png and sweep.csv beside it.{}",
                                 file.name(), counted(std::ssize(aftermaths), "variant"),
                                 tally_text(tally, sweep.folder().string(), stopwatch.seconds()),
                                 (sweep.folder() / "index.html").string(),
                                 sweep_notes(sweep, aftermaths)));
    }
    return kDone;
}

}  // namespace rayreel
