#include <fmt/ranges.h>
#include <algorithm>

#include "base/errors.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "check/golden_update.hpp"
#include "cli/check_reports.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "output/destinations.hpp"
#include "scene/validate.hpp"

namespace rayreel {
namespace {

struct CheckJob {
    Scene scene;
    Sequence goldens;
};

CheckJob plan_check(const Arguments& arguments, SceneFile& file) {
    Scene scene = file.load();
    FrameSet frames = selected_frames(arguments, scene);
    validate_frames(scene, frames);
    Sequence goldens =
        sequence_of(arguments, file, scene, frames,
                    FramePattern::parse(arguments.golden.value_or("golden/{scene}"), scene.name,
                                        arguments.frames ? frames.only() : std::nullopt),
                    arguments.golden.has_value());
    if (!arguments.frames)
        goldens.frames = own_share(arguments, guarded_frames(scene, goldens.pattern));
    return {std::move(scene), std::move(goldens)};
}

/// The command as typed, with `options` added.
std::string typed_line(const Arguments& arguments, const std::vector<std::string>& options = {}) {
    std::vector<std::string> words = arguments.words;
    words.insert(std::ranges::find(words, "--"), options.begin(), options.end());
    for (std::string& word : words) word = shell_quoted(word);
    return fmt::format("{}", fmt::join(words, " "));
}

LabelledCommand command_run(const Arguments& arguments) {
    return {"The command that was run:", typed_line(arguments)};
}

struct CheckRun {
    std::vector<CheckResult> results;
    std::vector<LabelledCommand> commands;
};

/// Writes nothing, and throws an OutputError if something is in the way.
std::vector<GoldenUpdate> plan_updates(const std::vector<CheckJob>& jobs,
                                       std::vector<CheckResult>& results) {
    std::vector<GoldenUpdate> updates;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const auto& [scene, goldens] = jobs[i];
        const bool is_default =
            goldens.pattern.format() == FramePattern::in_folder("golden/" + scene.name).format();
        updates.emplace_back(scene, goldens, results[i],
                             is_default && goldens.author.replaces != Author::Replaces::kNothing);
    }
    return updates;
}

/// How many failures --update would mend, or nothing if it would refuse.
std::optional<std::int64_t> count_mendable(const std::vector<CheckJob>& jobs,
                                           std::vector<CheckResult>& results) {
    try {
        std::int64_t count = 0;
        for (const GoldenUpdate& update : plan_updates(jobs, results)) count += update.size();
        return count;
    } catch (const OutputError&) {
        return std::nullopt;
    }
}

/// What else a user should know before accepting `mendable` of the failures.
std::string side_effects(const std::vector<CheckResult>& results, std::int64_t mendable) {
    const std::int64_t left = counts_of(results).failed - mendable;
    std::int64_t resized = 0;
    for (const CheckResult& result : results) {
        resized += std::ranges::count_if(result.failures, [](const Failure& failure) {
            return failure.golden && !failure.difference;
        });
    }
    std::string text;
    if (resized > 0)
        text += fmt::format("; it changes the size of {} (is --size right?)",
                            counted(resized, "golden"));
    if (left > 0) text += fmt::format("; it leaves {}", counted(left, "failure"));
    return text;
}

/// The same command with --update compares the same frames, and so rewrites just those that failed.
/// There is none if it would mend nothing.
std::optional<LabelledCommand> command_to_accept(const Arguments& arguments,
                                                 std::vector<CheckJob> jobs,
                                                 std::vector<CheckResult>& results) {
    std::vector<std::string> options{"--update"};
    std::string label = "To accept the change";
    auto mendable = count_mendable(jobs, results);
    if (!mendable) {
        for (CheckJob& job : jobs) job.goldens.author.replaces = Author::Replaces::kAnything;
        mendable = count_mendable(jobs, results);
        options.emplace_back("--force");
        label += "; it needs --force (run it without to see why)";
    }
    if (!mendable || *mendable == 0) return std::nullopt;
    return LabelledCommand{label + side_effects(results, *mendable) + ':',
                           typed_line(arguments, options)};
}

bool has_passed(const std::vector<CheckResult>& results) {
    return counts_of(results).failed == 0;
}

CheckRun run_checks(const Arguments& arguments, CheckReports& reports) {
    std::vector<CheckJob> jobs;
    std::int64_t total = 0;
    std::size_t largest = 0;
    for_each_scene_file(arguments, [&](SceneFile& file) {
        const CheckJob& job = jobs.emplace_back(plan_check(arguments, file));
        total += job.goldens.frames.size();
        largest = std::max(largest, job.scene.stage.format().bytes());
    });
    Destinations destinations;
    for (const CheckJob& job : jobs) destinations.add_inputs(job.scene.inputs);
    for (const CheckJob& job : jobs) destinations.add_output(job.goldens.pattern, job.scene.source);

    Workers workers(arguments.threads, largest);
    Progress progress(total, arguments.quiet);
    CheckOptions options{{arguments.tolerance, arguments.max_pixels}, [&] { progress.advance(); }};
    std::vector<CheckResult> results;
    for (const auto& [scene, goldens] : jobs) {
        if (arguments.report && !arguments.update) {
            options.on_failure =
                std::bind_front(&CheckReport::add_pictures, &reports.of(scene.name), scene.name);
        }
        results.push_back(check_scene(scene, goldens, options, workers));
    }
    std::vector<LabelledCommand> commands{command_run(arguments)};
    if (arguments.update) {
        for (GoldenUpdate& update : plan_updates(jobs, results)) update.run(workers);
    } else if (!has_passed(results)) {
        if (auto accept = command_to_accept(arguments, std::move(jobs), results))
            commands.push_back(std::move(*accept));
    }
    return {std::move(results), std::move(commands)};
}

Json results_json(const std::vector<CheckResult>& results, double seconds) {
    const CheckCounts counts = counts_of(results);
    Json failures = Json::array();
    for (const CheckResult& result : results) {
        for (const Failure& failure : result.failures) {
            failures.push_back({{"scene", result.scene},
                                {"frame", failure.frame < 0 ? Json() : Json(failure.frame)},
                                {"reason", failure.reason}});
        }
    }
    return {{"passed", counts.passed},   {"failed", counts.failed}, {"updated", counts.updated},
            {"removed", counts.removed}, {"failures", failures},    {"seconds", seconds}};
}

void print_results(const CheckRun& run, bool quiet) {
    for (const CheckResult& result : run.results) {
        for (const Failure& failure : result.failures) {
            print_result(fmt::format(
                "{}: {}{}", result.scene,
                failure.frame < 0 ? "" : fmt::format("frame {}: ", failure.frame), failure.reason));
        }
        if (!quiet)
            print_result(fmt::format("{}: {}", result.scene, counts_of({&result, 1}).text()));
    }
    if (quiet || has_passed(run.results)) return;
    for (const auto& [label, line] : run.commands)
        print_result(fmt::format("{}\n  {}", label, line));
}

}  // namespace

ExitStatus run_check(const Arguments& arguments) {
    const Stopwatch stopwatch;
    CheckReports reports(arguments, command_run(arguments));
    CheckRun run;
    try {
        run = run_checks(arguments, reports);
    } catch (const UserError& error) {
        reports.write_failure(error.what());
        throw;
    }
    reports.write(run.results, run.commands);
    if (arguments.json) {
        print_result(json_text(results_json(run.results, stopwatch.seconds())));
    } else {
        print_results(run, arguments.quiet);
    }
    return has_passed(run.results) ? kDone : kDifferent;
}

}  // namespace rayreel
