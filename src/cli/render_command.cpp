#include <fmt/format.h>
#include <unistd.h>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "cli/summary.hpp"
#include "dataset/passes.hpp"
#include "output/destinations.hpp"
#include "output/documents.hpp"
#include "scene/scene_digest.hpp"
#include "scene/validate.hpp"
#include "video/apng.hpp"
#include "video/video.hpp"

namespace rayreel {

namespace {

/// Stands in for the ffmpeg commands of several scenes.
constexpr std::string_view kVideosHint =
    "For videos, give -o '{scene}.mp4'; --json lists ffmpeg commands for these frames.";

struct RenderJob {
    Scene scene;
    FrameSet selected;
    Author author;
    /// With neither of these, the frames go to standard output.
    std::optional<Passes> passes;
    std::optional<Video> video;

    RenderTally tally;
    double seconds = 0;

    std::vector<FramePattern> files() const {
        if (video) return {FramePattern::of_file(video->path)};
        return passes ? passes->files() : std::vector<FramePattern>();
    }
    std::string destination() const {
        const std::vector<FramePattern> all = files();
        if (all.size() > 1) return (all[0].folder() / "").string();
        return all.empty() ? "standard output" : all[0].text();
    }
    std::span<const Sequence> sequences() const {
        return passes ? passes->sequences() : std::span<const Sequence>();
    }
    std::vector<Path> outdated_tables() const {
        return passes ? passes->outdated_tables(scene) : std::vector<Path>();
    }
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
    const std::string name =
        output == "-" ? "standard output" : with_scene_name(output, job.scene.name);
    check_quality(arguments, name);
    const bool has_frames = output != "-" && !is_video_name(output);
    const auto pattern = has_frames
                             ? FramePattern::parse(output, job.scene.name, job.selected.only())
                             : FramePattern();
    if (job.scene.passes != std::vector{Pass::kColour} && !pattern.is_of_folder()) {
        throw InputError(
            "{}: output.passes: {} can hold only colour; give -o a folder, or --passes colour",
            job.scene.source, name);
    }
    if (has_frames) {
        job.passes.emplace(job.scene,
                           sequence_of(arguments, file, job.scene, job.selected, pattern,
                                       arguments.output.has_value()),
                           job.scene.passes);
    } else if (arguments.shard || arguments.resume) {
        throw InputError("-o {}: --shard and --resume need a folder or a pattern", output);
    } else if (output == "-") {
        check_stdout_options(arguments);
    } else {
        job.video =
            plan_video(name, job.scene, job.selected, arguments.quality.value_or(Quality::kNormal));
    }
    return job;
}

/// Finds everything that should stop the run before anything is written.
void check_destinations(std::vector<RenderJob>& jobs, Workers& workers) {
    Destinations destinations;
    for (const RenderJob& job : jobs) destinations.add_inputs(job.scene.inputs);
    for (const RenderJob& job : jobs) {
        for (const FramePattern& files : job.files())
            destinations.add_output(files, job.scene.source);
    }
    for (RenderJob& job : jobs) {
        if (job.passes) job.passes->inspect(job.scene, workers);
        if (job.video) job.document().check_way();
    }
}

void run_renders(std::vector<RenderJob>& jobs, const Arguments& arguments, Workers& workers) {
    std::int64_t total = 0;
    for (const RenderJob& job : jobs) {
        total += job.passes ? 0 : job.selected.size();
        for (const Sequence& sequence : job.sequences()) total += sequence.frames.size();
    }
    Progress progress(total, arguments.quiet);
    const RenderOptions options{arguments.resume, arguments.encoder, [&] { progress.advance(); }};
    for (RenderJob& job : jobs) {
        const Stopwatch stopwatch;
        if (job.video) {
            job.tally = write_video(Footage::of(job.scene, job.selected), *job.video,
                                    job.document(), options, workers);
        } else if (job.passes) {
            job.tally = job.passes->write(job.scene, options, workers);
        } else {
            job.tally = write_to_stdout(job.scene, job.selected, job.author, options, workers);
        }
        job.seconds = stopwatch.seconds();
    }
}

/// One at least. The first is that of the colour frames, if there are any.
std::vector<SequenceNote> notes_of(const RenderJob& job) {
    std::vector<SequenceNote> notes;
    for (const Sequence& sequence : job.sequences())
        notes.emplace_back(job.scene, sequence, job.selected);
    if (notes.empty()) notes.emplace_back();
    for (const Sequence& other :
         job.passes ? job.passes->others(job.scene) : std::vector<Sequence>())
        notes.emplace_back(job.scene, other, FrameSet());
    return notes;
}

Json renders_json(const std::vector<RenderJob>& jobs, double seconds) {
    RenderTally total;
    std::int64_t outdated = 0;
    Json scenes;
    for (const RenderJob& job : jobs) {
        const std::vector<SequenceNote> notes = notes_of(job);
        Json tables = Json::array();
        for (const Path& table : job.outdated_tables()) tables.push_back(table.string());
        std::int64_t of_job = std::ssize(tables);
        for (const SequenceNote& note : notes) of_job += note.outdated.size();
        total += job.tally;
        outdated += of_job;
        Json summary = tally_json(job.tally, job.seconds);
        summary["scene"] = job.scene.name;
        summary["output"] = job.destination();
        summary.update(notes[0].json());
        summary["outdated"] = of_job;
        summary["outdatedTables"] = std::move(tables);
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

bool could_be_video(const RenderJob& job) {
    return job.selected.size() > 1 && !job.sequences().empty() && !job.sequences()[0].data;
}

std::string render_text(const RenderJob& job, bool is_alone) {
    const std::vector<SequenceNote> notes = notes_of(job);
    std::string outdated;
    for (const SequenceNote& note : notes) outdated += note.outdated_text();
    for (const Path& table : job.outdated_tables())
        outdated += fmt::format("\nStill outdated: {}.", table.string());
    return fmt::format("{}: {}{}{}{}", job.scene.name,
                       tally_text(job.tally, job.destination(), job.seconds), outdated,
                       is_alone && could_be_video(job) ? notes[0].video_text() : "",
                       browser_warning(job));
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
            for (const Sequence& sequence : job.sequences()) print_outdated(job.scene, sequence);
        }
        throw;
    }
    if (arguments.json) {
        print_result(json_text(renders_json(jobs, stopwatch.seconds())));
    } else if (!arguments.quiet) {
        for (const RenderJob& job : jobs)
            (job.files().empty() ? print_note : print_result)(render_text(job, jobs.size() == 1));
        if (jobs.size() > 1 && std::ranges::any_of(jobs, could_be_video)) print_result(kVideosHint);
    }
    return kDone;
}

}  // namespace rayreel
