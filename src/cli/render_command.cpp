#include <fmt/format.h>
#include <unistd.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/claims.hpp"
#include "batch/documents.hpp"
#include "batch/ffmpeg_command.hpp"
#include "batch/sequence.hpp"
#include "batch/video.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

struct RenderJob {
    Scene scene;
    FrameSet selected;
    FrameSet share;
    /// The files to write: frames, or the video alone. None for standard output.
    std::optional<FramePattern> pattern;
    std::optional<Video> video;
    Survey survey;

    RenderTally tally;
    double seconds = 0;
    Command ffmpeg;
    /// Why there is no ffmpeg command.
    std::string lack;

    std::string destination() const { return pattern ? pattern->text() : "standard output"; }
};

void check_stdout_options(const Arguments& arguments) {
    if (arguments.json) throw InputError("--json: standard output already carries the frames");
    if (arguments.scenes.size() > 1)
        throw InputError("-o -: only one scene can go to standard output");
    if (isatty(STDOUT_FILENO) != 0) {
        throw InputError(
            "-o -: standard output is a terminal; pipe it to ffmpeg -f image2pipe -i -");
    }
}

RenderJob plan_job(const Arguments& arguments, Scene scene) {
    RenderJob job{std::move(scene)};
    job.selected = selected_frames(arguments, job.scene);
    job.share = own_share(arguments, job.selected);
    validate_frames(job.scene, job.selected);
    const std::string output = arguments.output.value_or("out/{scene}");
    if (output != "-" && !is_video_name(output)) {
        job.pattern = FramePattern::parse(output, job.scene.name, job.selected.only());
    } else if (arguments.shard || arguments.resume) {
        throw InputError("-o {}: --shard and --resume need a folder or a pattern", output);
    } else if (output == "-") {
        check_stdout_options(arguments);
    } else {
        job.video = plan_video(with_scene_name(output, job.scene.name), job.scene, job.selected);
        job.pattern = FramePattern::of_file(job.video->path);
    }
    return job;
}

/// Finds everything that should stop the run before anything is written.
void check_destinations(std::vector<RenderJob>& jobs, bool force, Workers& workers) {
    Claims claims;
    for (const RenderJob& job : jobs) claims.add_inputs(job.scene);
    for (const RenderJob& job : jobs) {
        if (job.pattern) claims.add_output(*job.pattern, job.scene.source);
    }
    for (RenderJob& job : jobs) {
        if (job.video) {
            check_document_replaceable(job.video->path, force);
        } else if (job.pattern) {
            job.survey = survey_folder(job.scene, *job.pattern, job.share, force, workers);
        }
    }
}

void offer_video(RenderJob& job, const FramePattern& pattern, Workers& workers) {
    const FrameSet& selected = job.selected;
    if (pattern.is_still()) return;
    if (selected.last() - selected.first() + 1 != selected.size()) {
        job.lack = "the selected frames are not consecutive";
        return;
    }
    const FrameSet others = selected.where([&](int frame) { return !job.share.contains(frame); });
    const FrameSet lacking = frames_lacking(job.scene, pattern, others, workers);
    if (lacking.empty()) {
        job.ffmpeg = ffmpeg_for_sequence(job.scene, pattern, selected);
    } else {
        job.lack = fmt::format("it lacks {}, missing or outdated ({})",
                               counted(lacking.size(), "frame"), lacking.text());
    }
}

void run_jobs(std::vector<RenderJob>& jobs, const Arguments& arguments, Workers& workers) {
    std::int64_t total = 0;
    for (const RenderJob& job : jobs) total += job.share.size();
    Progress progress(total, arguments.quiet);
    const RenderOptions options{arguments.resume, arguments.force, arguments.encoder,
                                [&] { progress.advance(); }};
    for (RenderJob& job : jobs) {
        const Stopwatch stopwatch;
        if (job.video) {
            job.tally = write_video(job.scene, *job.video, job.share, options, workers);
        } else if (job.pattern) {
            job.tally =
                write_sequence(job.scene, *job.pattern, job.share, job.survey, options, workers);
            if (arguments.json || !arguments.quiet) offer_video(job, *job.pattern, workers);
        } else {
            job.tally = write_to_stdout(job.scene, job.share, options, workers);
        }
        job.seconds = stopwatch.seconds();
    }
}

Json summary_json(const std::vector<RenderJob>& jobs, double seconds) {
    RenderTally total;
    Json scenes;
    for (const RenderJob& job : jobs) {
        total += job.tally;
        Json summary = tally_json(job.tally, job.seconds);
        summary["scene"] = job.scene.name;
        summary["output"] = job.destination();
        summary["ffmpeg"] = job.ffmpeg.empty() ? Json() : Json(job.ffmpeg);
        scenes.push_back(std::move(summary));
    }
    Json summary = tally_json(total, seconds);
    summary["ffmpeg"] = jobs.size() == 1 ? scenes[0]["ffmpeg"] : Json();
    summary["scenes"] = std::move(scenes);
    return summary;
}

std::string summary_text(const RenderJob& job) {
    std::string text = fmt::format("{}: {}", job.scene.name,
                                   tally_text(job.tally, job.destination(), job.seconds));
    const FrameSet outdated =
        job.survey.outdated.where([&](int frame) { return !job.selected.contains(frame); });
    if (!outdated.empty())
        text += fmt::format("\nStill outdated there: {} ({}).", counted(outdated.size(), "frame"),
                            outdated.text());
    if (!job.lack.empty()) text += fmt::format("\nNo ffmpeg command: {}.", job.lack);
    if (!job.ffmpeg.empty()) text += "\nTo make the video:\n ";
    for (const std::string& word : job.ffmpeg) text += ' ' + shell_quoted(word);
    return text;
}

}  // namespace

ExitStatus run_render(const Arguments& arguments) {
    const Stopwatch stopwatch;
    std::vector<RenderJob> jobs;
    std::size_t largest = 0;
    for_each_scene_file(arguments, [&](SceneFile& file) {
        jobs.push_back(plan_job(arguments, file.load()));
        largest = std::max(largest, jobs.back().scene.stage.format().bytes());
    });
    Workers workers(arguments.threads, largest);
    check_destinations(jobs, arguments.force, workers);
    run_jobs(jobs, arguments, workers);

    if (arguments.json) {
        print_result(json_text(summary_json(jobs, stopwatch.seconds())));
    } else if (!arguments.quiet) {
        for (const RenderJob& job : jobs)
            (job.pattern ? print_result : print_note)(summary_text(job));
    }
    return kDone;
}

}  // namespace rayreel
