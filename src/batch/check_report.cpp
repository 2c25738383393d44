#include "batch/check_report.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "batch/documents.hpp"
#include "batch/markup.hpp"
#include "image/compare.hpp"

namespace rayreel {

namespace {

std::string picture_name(std::string_view scene, std::int64_t frame, std::string_view kind) {
    return fmt::format("{}-{:05}-{}.png", safe_file_name(percent_escaped(scene)), frame, kind);
}

std::string failure_html(std::string_view scene, const Failure& failure) {
    const auto url = [&](std::string_view kind) {
        return percent_escaped(picture_name(scene, failure.frame, kind));
    };
    const auto image = [&](std::string_view kind) {
        return fmt::format(R"(<img loading="lazy" alt="{}" src="{}">)", kind, url(kind));
    };
    const auto figure = [&](std::string_view kind) {
        return fmt::format("<figure><a href=\"{}\">{}</a><figcaption>{}</figcaption></figure>\n",
                           url(kind), image(kind), kind);
    };
    std::string html =
        fmt::format("<h2>{}{}</h2>\n<p class=\"fail\">{}</p>\n", markup_escaped(scene),
                    failure.frame < 0 ? "" : fmt::format(", frame {}", failure.frame),
                    markup_escaped(failure.reason));
    if (!failure.has_actual) return html;
    if (!failure.has_golden)
        return html + "<div class=\"tiles three\">" + figure("actual") + "</div>\n";
    return html + fmt::format(R"(<div class="tiles three">{}{}{}</div>
<figure class="wipe">{}{}<input type="range" aria-label="wipe">
<figcaption>expected on the left of the slider, actual on its right</figcaption></figure>
)",
                              figure("expected"), figure("actual"), figure("difference"),
                              image("expected"), image("actual"));
}

std::string report_html(const std::vector<CheckResult>& results) {
    std::string summary;
    std::string details;
    for (const CheckResult& result : results) {
        summary +=
            fmt::format("<p class=\"{}\">{}: {}</p>\n", result.failures.empty() ? "pass" : "fail",
                        markup_escaped(result.scene), result.counts());
        for (const Failure& failure : result.failures)
            details += failure_html(result.scene, failure);
    }
    return html_page("rayreel check", summary + details);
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
        cases += fmt::format("{}><failure message=\"{}\"/></testcase>\n", opening(failure.frame),
                             markup_escaped(failure.reason));
    }
    for (const int frame : result.frames) {
        if (!failed.contains(frame)) cases += opening(frame) + "/>\n";
    }
    return fmt::format("  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\">\n{}  </testsuite>\n",
                       scene, result.passed + result.updated + failed.size(), failed.size(), cases);
}

std::string report_xml(const std::vector<CheckResult>& results) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    for (const CheckResult& result : results) xml += suite_xml(result);
    return xml + "</testsuites>\n";
}

}  // namespace

CheckReport::CheckReport(const Path& folder, int tolerance, bool force)
    : folder_(folder), tolerance_(tolerance), force_(force) {
    for (const char* name : kDocuments) check_document_replaceable(folder / name, force);
}

void CheckReport::add_pictures(const Scene& scene, int frame, const Image* golden,
                               const Image& actual) {
    const auto add = [&](std::string_view kind, const Image& image) {
        std::string name = picture_name(scene.name, frame, kind);
        write_document(folder_, name, image, force_);
        const std::lock_guard guard(mutex_);
        pictures_.insert(std::move(name));
    };
    add("actual", actual);
    if (golden == nullptr) return;
    add("expected", *golden);
    add("difference", amplified_difference(*golden, actual, tolerance_));
}

void CheckReport::finish(const std::vector<CheckResult>& results) {
    write_document(folder_, kDocuments[0], report_html(results), force_);
    write_document(folder_, kDocuments[1], report_xml(results), force_);
    folder_.list([&](std::string_view entry) {
        const std::string name(entry);
        const bool is_picture = name.ends_with("-actual.png") || name.ends_with("-expected.png") ||
                                name.ends_with("-difference.png");
        if (is_picture && !pictures_.contains(name) &&
            document_at(folder_, name).kind == Occupant::Kind::kOwn) {
            folder_.remove(name);
        }
    });
    folder_.check_still_there();
}

}  // namespace rayreel
