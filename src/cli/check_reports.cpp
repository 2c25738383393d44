#include "cli/check_reports.hpp"

#include <fmt/format.h>

#include "cli/selection.hpp"
#include "output/destinations.hpp"

namespace rayreel {

CheckReports::CheckReports(const Arguments& arguments, LabelledCommand command_run)
    : arguments_(arguments), command_run_(std::move(command_run)) {
    if (!arguments.report) return;
    Destinations destinations;
    destinations.add_inputs({arguments.scenes.begin(), arguments.scenes.end()});
    std::map<Path, std::vector<std::string>> names;
    for (const std::string& path : arguments.scenes)
        names[folder_for(scene_name(path))].push_back(scene_name(path));
    for (const auto& [folder, scenes] : names) {
        for (const char* name : {CheckReport::kPage, CheckReport::kJunit})
            destinations.add_output(FramePattern::of_file(folder / name), name);
        CheckReport::check_way(folder, scenes, arguments.force);
    }
    write_failure("the check did not finish");
}

Path CheckReports::folder_for(std::string_view scene) const {
    const Path folder = with_scene_name(arguments_.report.value_or(""), scene);
    const auto [part, parts] = shard_of(arguments_);
    return arguments_.shard ? folder / fmt::format("shard-{}-of-{}", part, parts) : folder;
}

CheckReport& CheckReports::of(std::string_view scene) {
    const Path folder = folder_for(scene);
    return reports_.try_emplace(folder, folder, arguments_.tolerance, arguments_.force)
        .first->second;
}

void CheckReports::write(const std::vector<CheckResult>& results,
                         const std::vector<LabelledCommand>& commands) {
    if (!arguments_.report) return;
    std::map<CheckReport*, std::vector<CheckResult>> shares;
    for (const CheckResult& result : results) shares[&of(result.scene)].push_back(result);
    for (const auto& [report, share] : shares) report->write(share, commands);
}

void CheckReports::write_failure(std::string_view reason) {
    const Failure failure{-1, fmt::format("not checked: {}", reason)};
    std::vector<CheckResult> results;
    results.reserve(arguments_.scenes.size());
    for (const std::string& path : arguments_.scenes)
        results.push_back({scene_name(path), scene_id(path), {}, {failure}});
    write(results, {command_run_});
}

}  // namespace rayreel
