#include "check/check_report.hpp"

#include <algorithm>
#include <random>

#include "check/compare.hpp"
#include "check/junit.hpp"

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

}  // namespace

void CheckReport::check_way(const Path& folder, const std::vector<std::string>& scenes,
                            bool force) {
    for (const char* name : {kPage, kJunit}) report_document(folder / name, force).has_way();
    // A seal of version 1 does not say whether its page is a report's or a sweep's.
    if (const Path page = folder / kPage; !force && exists(folder / "sweep.csv") && exists(page))
        Ownership{Ownership::Kind::kAnothers, "a sweep's page"}.refuse(page);
    Folder(folder).list([&](std::string_view name) {
        const auto shows = [&](const std::string& scene) {
            const std::string start = picture_prefix(scene);
            return name.starts_with(start) &&
                   name.find_first_of("0123456789", start.size()) == start.size();
        };
        if (is_picture_name(name) && std::ranges::any_of(scenes, shows))
            report_document(folder / name, force).has_way();
    });
}

CheckReport::CheckReport(const Path& folder, int tolerance, bool force)
    : folder_(folder, {{FramePattern::of_file(folder / kPage), 0, 0, std::random_device()()}}),
      tolerance_(tolerance),
      force_(force) {}

void CheckReport::add_pictures(std::string_view scene, int frame, const Image* golden,
                               const Image& actual) {
    const auto add = [&](std::string_view kind, const Image& image) {
        std::string name = picture_name(scene, frame, kind);
        report_document(folder_.path() / name, force_).write(folder_, image);
        const std::scoped_lock guard(mutex_);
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
    report_document(folder_.path() / kPage, force_).write(folder_, check_page(results, commands));
    report_document(folder_.path() / kJunit, force_).write(folder_, junit_xml(results));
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
