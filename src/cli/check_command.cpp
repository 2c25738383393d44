#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "base/json.hpp"
#include "check/check_report.hpp"
#include "check/golden_update.hpp"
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

/// The reports of a run: one, or one for each scene.
class Reports {
public:
    /// Until `write`, each shows that its check has not finished, however the run ends.
    explicit Reports(const Arguments& arguments) : arguments_(arguments) {
        if (!arguments.report) return;
        Destinations destinations;
        destinations.add_inputs({arguments.scenes.begin(), arguments.scenes.end()});
        std::map<Path, std::vector<std::string>> names;
        for (const std::string& path : arguments.scenes)
            names[folder_for(scene_name(path))].push_back(scene_name(path));
        for (const auto& [folder, scenes] : names) {
            for (const char* name : CheckReport::kDocuments)
                destinations.add_output(FramePattern::of_file(folder / name), name);
            CheckReport::check_way(folder, scenes, arguments.force);
        }
        write_failure("the check did not finish");
    }

    Path folder_for(std::string_view scene) const {
        const Path folder = with_scene_name(arguments_.report.value_or(""), scene);
        const auto [part, parts] = shard_of(arguments_);
        return arguments_.shard ? folder / fmt::format("shard-{}-of-{}", part, parts) : folder;
    }

    CheckReport& of(std::string_view scene) {
        const Path folder = folder_for(scene);
        return reports_.try_emplace(folder, folder, arguments_.tolerance, arguments_.force)
            .first->second;
    }

    void write(const std::vector<CheckResult>& results) {
        if (!arguments_.report) return;
        std::map<CheckReport*, std::vector<CheckResult>> shares;
        for (const CheckResult& result : results) shares[&of(result.scene)].push_back(result);
        for (const auto& [report, share] : shares) report->write(share);
    }

    /// Fails every scene.
    void write_failure(std::string_view reason) {
        std::vector<CheckResult> results;
        for (const std::string& path : arguments_.scenes)
            results.push_back({scene_name(path),
                               scene_id(path),
                               {},
                               {{-1, fmt::format("not checked: {}", reason)}}});
        write(results);
    }

private:
    const Arguments& arguments_;
    std::map<Path, CheckReport> reports_;
};

void update_goldens(const std::vector<CheckJob>& jobs, std::vector<CheckResult>& results,
                    Workers& workers) {
    std::vector<GoldenUpdate> updates;
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const auto& [scene, goldens] = jobs[i];
        const bool is_default =
            goldens.pattern.format() == FramePattern::in_folder("golden/" + scene.name).format();
        updates.emplace_back(scene, goldens, results[i],
                             is_default && goldens.author.replaces != Author::Replaces::kNothing);
    }
    for (GoldenUpdate& update : updates) update.run(workers);
}

std::vector<CheckResult> run_checks(const Arguments& arguments, Reports& reports) {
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
    if (arguments.update) update_goldens(jobs, results, workers);
    return results;
}

Json results_json(const std::vector<CheckResult>& results, double seconds) {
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
    Reports reports(arguments);
    std::vector<CheckResult> results;
    try {
        results = run_checks(arguments, reports);
    } catch (const UserError& error) {
        reports.write_failure(error.what());
        throw;
    }
    reports.write(results);
    if (arguments.json) {
        print_result(json_text(results_json(results, stopwatch.seconds())));
    } else {
        print_results(results, arguments.quiet);
    }
    const auto has_passed = [](const CheckResult& result) { return result.failures.empty(); };
    return std::ranges::all_of(results, has_passed) ? kDone : kDifferent;
}

}  // namespace rayreel
