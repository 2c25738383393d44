#include "check/check_report.hpp"

#include <algorithm>
#include <random>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "check/compare.hpp"
#include "report/markup.hpp"

namespace rayreel {

namespace {

bool is_picture_name(std::string_view name) {
    return name.ends_with("-actual.png") || name.ends_with("-expected.png") ||
           name.ends_with("-difference.png");
}

/// All reports have one author, whose id no scene has, so each replaces any earlier one.
Document report_document(const Path& path, bool force) {
    return {path,
            {"/report", "", force ? Author::Replaces::kAnything : Author::Replaces::kOwnFiles}};
}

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

std::string report_xml(const std::vector<CheckResult>& results) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (const CheckResult& result : results) xml += suite_xml(result);
    return xml + "</testsuites>\n";
}

}  // namespace

void CheckReport::check_way(const Path& folder, const std::vector<std::string>& scenes,
                            bool force) {
    for (const char* name : kDocuments) report_document(folder / name, force).has_way();
    // A seal of version 1 does not say whether its page is a report's or a sweep's.
    if (const Path page = folder / kDocuments[0];
        !force && exists(folder / "sweep.csv") && exists(page))
        Ownership{Ownership::Kind::kAnothers, "a sweep's page"}.refuse(page);
    Folder(folder).list([&](std::string_view name) {
        const auto shows = [&](const std::string& scene) {
            const std::string start = safe_file_name(percent_escaped(scene)) + '-';
            return name.starts_with(start) &&
                   name.find_first_of("0123456789", start.size()) == start.size();
        };
        if (is_picture_name(name) && std::ranges::any_of(scenes, shows))
            report_document(folder / name, force).has_way();
    });
}

CheckReport::CheckReport(const Path& folder, int tolerance, bool force)
    : folder_(folder,
              {{FramePattern::of_file(folder / kDocuments[0]), 0, 0, std::random_device()()}}),
      tolerance_(tolerance),
      force_(force) {}

void CheckReport::add_pictures(std::string_view scene, int frame, const Image* golden,
                               const Image& actual) {
    const auto add = [&](std::string_view kind, const Image& image) {
        std::string name = picture_name(scene, frame, kind);
        report_document(folder_.path() / name, force_).write(folder_, image);
        const std::lock_guard guard(mutex_);
        pictures_.insert(std::move(name));
    };
    add("actual", actual);
    if (golden == nullptr) return;
    add("expected", *golden);
    if (is_same_size(golden->format, actual.format))
        add("difference", amplified_difference(*golden, actual, tolerance_));
}

void CheckReport::write(const std::vector<CheckResult>& results,
                        const std::vector<LabelledCommand>& commands) {
    report_document(folder_.path() / kDocuments[0], force_)
        .write(folder_, check_page(results, commands));
    report_document(folder_.path() / kDocuments[1], force_).write(folder_, report_xml(results));
    folder_.list([&](std::string_view name) {
        if (is_picture_name(name) && !pictures_.contains(name) &&
            report_document(folder_.path() / name, false).ownership().kind ==
                Ownership::Kind::kOwn) {
            folder_.remove(std::string(name));
        }
    });
    folder_.check_still_there();
}

}  // namespace rayreel
