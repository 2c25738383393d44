#include <algorithm>

#include "base/errors.hpp"
#include "base/json.hpp"
#include "batch/check_report.hpp"
#include "batch/claims.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "cli/selection.hpp"
#include "scene/validate.hpp"

namespace rayreel {

namespace {

struct CheckJob {
    Scene scene;
    FramePattern goldens;
    FrameSet frames;
};

CheckJob plan_job(const Arguments& arguments, Scene scene) {
    FrameSet frames = arguments.frames ? selected_frames(arguments, scene) : FrameSet();
    FramePattern goldens =
        FramePattern::parse(arguments.golden.value_or("golden/{scene}"), scene.name, frames.only());
    if (!arguments.frames) frames = guarded_frames(scene, goldens);
    validate_frames(scene, frames);
    return {std::move(scene), std::move(goldens), own_share(arguments, frames)};
}

void check_claims(const std::vector<CheckJob>& jobs, const Arguments& arguments) {
    Claims claims;
    for (const CheckJob& job : jobs) claims.add_inputs(job.scene);
    for (const CheckJob& job : jobs) claims.add_output(job.goldens, job.scene.source);
    if (!arguments.report) return;
    for (const char* name : CheckReport::kDocuments) {
        claims.add_output(FramePattern::of_file(Path(*arguments.report) / name), name);
    }
}

std::vector<CheckResult> run_jobs(const std::vector<CheckJob>& jobs, const Arguments& arguments) {
    std::int64_t total = 0;
    std::size_t largest = 0;
    for (const CheckJob& job : jobs) {
        total += job.frames.size();
        largest = std::max(largest, job.scene.stage.format().bytes());
    }
    Workers workers(arguments.threads, largest);
    Progress progress(total, arguments.quiet);
    CheckOptions options{arguments.tolerance, arguments.max_pixels, arguments.update,
                         [&] { progress.advance(); }};
    std::optional<CheckReport> report;
    if (arguments.report) {
        options.on_failure = std::bind_front(
            &CheckReport::add_pictures,
            &report.emplace(*arguments.report, arguments.tolerance, arguments.force));
    }
    std::vector<CheckResult> results;
    results.reserve(jobs.size());
    for (const CheckJob& job : jobs)
        results.push_back(check_scene(job.scene, job.goldens, job.frames, options, workers));
    if (report) report->finish(results);
    return results;
}

Json summary_json(const std::vector<CheckResult>& results, double seconds) {
    const auto total = [&](std::int64_t CheckResult::*count) {
        std::int64_t sum = 0;
        for (const CheckResult& result : results) sum += result.*count;
        return sum;
    };
    Json failures = Json::array();
    for (const CheckResult& result : results) {
        for (const Failure& failure : result.failures) {
            failures.push_back({{"scene", result.scene},
                                {"frame", failure.frame < 0 ? Json() : Json(failure.frame)},
                                {"reason", failure.reason}});
        }
    }
    return {{"passed", total(&CheckResult::passed)},
            {"failed", failures.size()},
            {"updated", total(&CheckResult::updated)},
            {"removed", total(&CheckResult::removed)},
            {"failures", failures},
            {"seconds", seconds}};
}

void print_results(const std::vector<CheckResult>& results, bool quiet) {
    for (const CheckResult& result : results) {
        for (const Failure& failure : result.failures) {
            print_result(fmt::format(
                "{}: {}{}", result.scene,
                failure.frame < 0 ? "" : fmt::format("frame {}: ", failure.frame), failure.reason));
        }
        if (!quiet) print_result(fmt::format("{}: {}", result.scene, result.counts()));
    }
}

}  // namespace

ExitStatus run_check(const Arguments& arguments) {
    const Stopwatch stopwatch;
    std::vector<CheckJob> jobs;
    for_each_scene_file(arguments,
                        [&](SceneFile& file) { jobs.push_back(plan_job(arguments, file.load())); });
    check_claims(jobs, arguments);
    const std::vector<CheckResult> results = run_jobs(jobs, arguments);
    if (arguments.json) {
        print_result(json_text(summary_json(results, stopwatch.seconds())));
    } else {
        print_results(results, arguments.quiet);
    }
    const auto has_passed = [](const CheckResult& result) { return result.failures.empty(); };
    return std::ranges::all_of(results, has_passed) ? kDone : kDifferent;
}

}  // namespace rayreel
