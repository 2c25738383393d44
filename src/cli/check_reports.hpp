#pragma once

#include <map>

#include "check/check_report.hpp"
#include "cli/commands.hpp"

namespace rayreel {

/// What `--report` asks for: no report, one, or one for each scene.
class CheckReports {
public:
    /// Until `write`, each shows that its check has not finished, however the run ends.
    CheckReports(const Arguments& arguments, LabelledCommand command_run);

    CheckReport& of(std::string_view scene);
    void write(const std::vector<CheckResult>& results,
               const std::vector<LabelledCommand>& commands);
    /// Fails every scene.
    void write_failure(std::string_view reason);

private:
    Path folder_for(std::string_view scene) const;

    const Arguments& arguments_;
    LabelledCommand command_run_;
    std::map<Path, CheckReport> reports_;
};

}  // namespace rayreel
