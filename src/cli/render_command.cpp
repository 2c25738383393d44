#include <fmt/format.h>
#include <unistd.h>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/sequence.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"
#include "output/destinations.hpp"
#include "output/documents.hpp"
#include "scene/scene_digest.hpp"
#include "scene/validate.hpp"
#include "video/apng.hpp"
#include "video/video.hpp"

namespace rayreel {

namespace {

struct RenderJob {
    Scene scene;
    FrameSet selected;
    Author author;
    /// With neither of these, the frames go to standard output.
    std::optional<Sequence> sequence;
    std::optional<Video> video;

    /// Of a sequence: its frames that are up to date beforehand.
    FrameSet current;
    RenderTally tally;
    double seconds = 0;

    std::optional<FramePattern> files() const {
        if (sequence) return sequence->pattern;
        return video ? std::optional(FramePattern::of_file(video->path)) : std::nullopt;
    }
    std::string destination() const { return files() ? files()->text() : "standard output"; }
    Document document() const {
        return {video->path, author,
                Digest().add(scene_digest(scene, selected), video->quality).value()};
    }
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

RenderJob plan_render(const Arguments& arguments, SceneFile& file) {
    RenderJob job{file.load()};
    job.selected = selected_frames(arguments, job.scene);
    job.author = author_of(arguments, file, arguments.output.has_value());
    validate_frames(job.scene, job.selected);
    const std::string output = arguments.output.value_or("out/{scene}");
    const auto container = container_of(output);
    if (arguments.quality && (!container || container == Container::kApng)) {
        throw InputError(
            "--quality: {} is lossless; leave the option out, or give -o a .mp4, .mov, .mkv, .webm "
            "or .gif file",
            output == "-" ? "standard output" : with_scene_name(output, job.scene.name));
    }
    if (output != "-" && !container) {
        job.sequence = sequence_of(arguments, file, job.scene, job.selected,
                                   FramePattern::parse(output, job.scene.name, job.selected.only()),
                                   arguments.output.has_value());
    } else if (arguments.shard || arguments.resume) {
        throw InputError("-o {}: --shard and --resume need a folder or a pattern", output);
    } else if (output == "-") {
        check_stdout_options(arguments);
    } else {
        job.video = plan_video(with_scene_name(output, job.scene.name), job.scene, job.selected,
                               arguments.quality.value_or(Quality::kNormal));
    }
    return job;
}

/// Finds everything that should stop the run before anything is written.
void check_destinations(std::vector<RenderJob>& jobs, Workers& workers) {
    Destinations destinations;
    for (const RenderJob& job : jobs) destinations.add_inputs(job.scene.inputs);
    for (const RenderJob& job : jobs) {
        if (const auto files = job.files()) destinations.add_output(*files, job.scene.source);
    }
    for (RenderJob& job : jobs) {
        if (job.sequence) job.current = inspect_sequence(job.scene, *job.sequence, workers);
        if (job.video) job.document().check_way();
    }
}

void run_renders(std::vector<RenderJob>& jobs, const Arguments& arguments, Workers& workers) {
    std::int64_t total = 0;
    for (const RenderJob& job : jobs)
        total += (job.sequence ? job.sequence->frames : job.selected).size();
    Progress progress(total, arguments.quiet);
    const RenderOptions options{arguments.resume, arguments.encoder, [&] { progress.advance(); }};
    for (RenderJob& job : jobs) {
        const Stopwatch stopwatch;
        if (job.video) {
            job.tally = write_video(Footage::of(job.scene, job.selected), *job.video,
                                    job.document(), options, workers);
        } else if (job.sequence) {
            job.tally = write_sequence(job.scene, *job.sequence, job.current, options, workers);
        } else {
            job.tally = write_to_stdout(job.scene, job.selected, job.author, options, workers);
        }
        job.seconds = stopwatch.seconds();
    }
}

Aftermath aftermath_of(const RenderJob& job) {
    return job.sequence ? Aftermath(job.scene, *job.sequence, job.selected) : Aftermath();
}

Json renders_json(const std::vector<RenderJob>& jobs, double seconds) {
    RenderTally total;
    std::int64_t outdated = 0;
    Json scenes;
    for (const RenderJob& job : jobs) {
        const Aftermath aftermath = aftermath_of(job);
        total += job.tally;
        outdated += aftermath.outdated.size();
        Json summary = tally_json(job.tally, job.seconds);
        summary["scene"] = job.scene.name;
        summary["output"] = job.destination();
        summary.update(aftermath.json());
        scenes.push_back(std::move(summary));
    }
    Json summary = tally_json(total, seconds);
    summary["outdated"] = outdated;
    summary["ffmpeg"] = jobs.size() == 1 ? scenes[0]["ffmpeg"] : Json();
    summary["scenes"] = std::move(scenes);
    return summary;
}

std::string_view browser_warning(const RenderJob& job) {
    const bool is_too_fast = job.video && job.video->container == Container::kApng &&
                             job.video->fps > ApngJoiner::kFastestFpsInBrowsers;
    return is_too_fast ? "\nBrowsers slow down an APNG of over 90 frames a second; for them, lower "
                         "fps or give --frames a step."
                       : "";
}

std::string render_text(const RenderJob& job) {
    const Aftermath aftermath = aftermath_of(job);
    return fmt::format("{}: {}{}{}{}", job.scene.name,
                       tally_text(job.tally, job.destination(), job.seconds),
                       aftermath.outdated_text(), aftermath.video_text(), browser_warning(job));
}

}  // namespace

ExitStatus run_render(const Arguments& arguments) {
    const Stopwatch stopwatch;
    std::vector<RenderJob> jobs;
    std::size_t largest = 0;
    for_each_scene_file(arguments, [&](SceneFile& file) {
        jobs.push_back(plan_render(arguments, file));
        largest = std::max(largest, jobs.back().scene.stage.format().bytes());
    });
    Workers workers(arguments.threads, largest);
    check_destinations(jobs, workers);
    try {
        run_renders(jobs, arguments, workers);
    } catch (const Interrupted&) {
        for (const RenderJob& job : jobs) {
            if (job.sequence) note_outdated(job.scene, job.sequence->pattern);
        }
        throw;
    }
    if (arguments.json) {
        print_result(json_text(renders_json(jobs, stopwatch.seconds())));
    } else if (!arguments.quiet) {
        for (const RenderJob& job : jobs)
            (job.files() ? print_result : print_note)(render_text(job));
    }
    return kDone;
}

}  // namespace rayreel
