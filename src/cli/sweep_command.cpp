#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/ffmpeg_command.hpp"
#include "batch/sweep.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"

namespace rayreel {

namespace {

Json summary_json(const Sweep& sweep, const RenderTally& tally, double seconds) {
    const SweepPlan& plan = sweep.plan();
    Json summary = tally_json(tally, seconds);
    summary["output"] = sweep.folder().string();
    for (const Variant& variant : plan.variants) {
        Json entry{{"folder", variant.folder}, {"brightness", variant.brightness}};
        for (std::size_t i = 0; i < plan.keys.size(); ++i)
            entry["values"][plan.keys[i]] = variant.values[i];
        summary["variants"].push_back(std::move(entry));
    }
    return summary;
}

RenderTally run_with_progress(Sweep& sweep, const Arguments& arguments) {
    Workers workers(arguments.threads, sweep.largest_picture());
    Progress progress(sweep.frame_count(), arguments.quiet);
    return sweep.run(
        {arguments.resume, arguments.force, arguments.encoder, [&] { progress.advance(); }},
        workers);
}

}  // namespace

ExitStatus run_sweep(const Arguments& arguments) {
    const Stopwatch stopwatch;
    if (arguments.scenes.size() > 1)
        throw InputError("sweep takes one scene, found {}", arguments.scenes.size());
    const std::string folder = arguments.output.value_or("out/{scene}-sweep");
    if (folder.empty() || folder == "-" || lower_case(folder).ends_with(".png") ||
        is_video_name(folder)) {
        throw InputError("-o: a sweep needs a folder, which gets sheet.png and the frames");
    }
    SweepPlan plan =
        within("--vary", [&] { return SweepPlan::parse(arguments.varied, arguments.zip); });
    SceneFile file = SceneFile::read(arguments.scenes.front(), overrides_of(arguments));
    Sweep sweep(file, std::move(plan), arguments.frames.value_or("all"), folder);
    const RenderTally tally = run_with_progress(sweep, arguments);

    if (arguments.json) {
        print_result(json_text(summary_json(sweep, tally, stopwatch.seconds())));
    } else if (!arguments.quiet) {
        print_result(fmt::format("{}: {}; {}\nOpen {}, or see sheet.png and sweep.csv beside it.",
                                 sweep.scene_name(),
                                 counted(std::ssize(sweep.plan().variants), "variant"),
                                 tally_text(tally, sweep.folder().string(), stopwatch.seconds()),
                                 (sweep.folder() / "index.html").string()));
    }
    return kDone;
}

}  // namespace rayreel
