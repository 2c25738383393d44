#include "check/junit.hpp"

#include <fmt/format.h>

#include <set>

#include "report/markup.hpp"

namespace rayreel {
namespace {

std::string suite_xml(const CheckResult& result) {
    const std::string scene = markup_escaped(result.scene);
    const auto opening = [&](std::int64_t frame) {
        return fmt::format(R"(    <testcase classname="{}" name="{}")", scene,
                           frame < 0 ? "comparison" : fmt::format("frame {}", frame));
    };
    std::string cases;
    std::set<std::int64_t> failed;
    for (const Failure& failure : result.failures) {
        failed.insert(failure.frame);
        // Some CI servers show a failure's message, and others its text.
        cases += fmt::format("{0}><failure message=\"{1}\">{1}</failure></testcase>\n",
                             opening(failure.frame), markup_escaped(failure.reason));
    }
    for (const int frame : result.frames) {
        if (!failed.contains(frame)) cases += opening(frame) + "/>\n";
    }
    return fmt::format(
        "  <testsuite name=\"{}\" file=\"{}\" tests=\"{}\" failures=\"{}\">\n{}  </testsuite>\n",
        scene, markup_escaped(result.id), result.passed + result.updated + failed.size(),
        failed.size(), cases);
}

}  // namespace

std::string junit_xml(const std::vector<CheckResult>& results) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (const CheckResult& result : results) xml += suite_xml(result);
    return xml + "</testsuites>\n";
}

}  // namespace rayreel
