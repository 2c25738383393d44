#include "check/check_page.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "report/markup.hpp"

namespace rayreel {
namespace {

constexpr std::string_view kPageMarkup =
#include <check/page/page.html.inc>
    ;
constexpr std::string_view kCommandMarkup =
#include <check/page/command.html.inc>
    ;
constexpr std::string_view kSceneMarkup =
#include <check/page/scene.html.inc>
    ;
constexpr std::string_view kFailureMarkup =
#include <check/page/failure.html.inc>
    ;
constexpr std::string_view kFigureMarkup =
#include <check/page/figure.html.inc>
    ;
constexpr std::string_view kComparisonMarkup =
#include <check/page/comparison.html.inc>
    ;
constexpr std::string_view kStyle =
#include <check/page/style.css.inc>
    ;
constexpr std::string_view kScript =
#include <check/page/script.js.inc>
    ;

using fmt::arg;

std::string pictures_html(const CheckResult& result, const Failure& failure) {
    if (!failure.has_actual) return "";
    const auto url = [&](std::string_view kind) {
        return percent_escaped(picture_name(result.scene, failure.frame, kind));
    };
    const auto image = [&](std::string_view kind, ImageFormat size) {
        return fmt::format(R"(<img loading="lazy" alt="{}" width="{}" height="{}" src="{}">)", kind,
                           size.width, size.height, url(kind));
    };
    const auto figure = [&](std::string_view kind, ImageFormat size) {
        return fmt::format(kFigureMarkup, arg("kind", kind), arg("width", size.width),
                           arg("height", size.height), arg("url", url(kind)),
                           arg("image", image(kind, size)));
    };
    const ImageFormat size = result.format;
    const std::string figures =
        (failure.golden ? figure("expected", *failure.golden) : "") + figure("actual", size);
    if (!failure.difference) return fmt::format(R"(<div class="tiles">{}</div>)", figures);
    return fmt::format(kComparisonMarkup, arg("figures", figures + figure("difference", size)),
                       arg("x", failure.difference->x), arg("y", failure.difference->y),
                       arg("expected", image("expected", size)),
                       arg("actual", image("actual", size)),
                       arg("difference", image("difference", size)));
}

/// `number` is from 1 to `count`, and the steps between failures go round.
std::string failure_html(const CheckResult& result, const Failure& failure, std::int64_t number,
                         std::int64_t count) {
    const Difference difference = failure.difference.value_or(Difference());
    const std::string frame = failure.frame < 0 ? "" : fmt::format(", frame {}", failure.frame);
    return fmt::format(
        kFailureMarkup, arg("number", number), arg("count", count),
        arg("previous", number == 1 ? count : number - 1), arg("next", number % count + 1),
        arg("x", difference.x), arg("y", difference.y), arg("width", result.format.width),
        arg("height", result.format.height), arg("heading", markup_escaped(result.scene) + frame),
        arg("reason", markup_escaped(failure.reason)),
        arg("pictures", pictures_html(result, failure)));
}

std::string commands_html(const std::vector<LabelledCommand>& commands) {
    std::string html;
    for (const auto& [label, line] : commands) {
        html += fmt::format(kCommandMarkup, arg("label", markup_escaped(label)),
                            arg("command", markup_escaped(line)));
    }
    return html;
}

}  // namespace

std::string picture_prefix(std::string_view scene) {
    return safe_file_name(percent_escaped(scene)) + '-';
}

std::string picture_name(std::string_view scene, std::int64_t frame, std::string_view kind) {
    return fmt::format("{}{:05}-{}.png", picture_prefix(scene), frame, kind);
}

std::string check_page(const std::vector<CheckResult>& results,
                       const std::vector<LabelledCommand>& commands) {
    const CheckCounts totals = counts_of(results);
    std::string failing;
    std::string passing;
    std::string failures;
    std::int64_t number = 0;
    for (const CheckResult& result : results) {
        std::string links;
        for (const Failure& failure : result.failures) {
            failures += failure_html(result, failure, ++number, totals.failed);
            links += fmt::format(R"(<a href="#failure-{}">{}</a>)", number,
                                 failure.frame < 0 ? "why" : std::to_string(failure.frame));
        }
        (links.empty() ? passing : failing) +=
            fmt::format(kSceneMarkup, arg("outcome", links.empty() ? "pass" : "fail"),
                        arg("id", markup_escaped(result.id)),
                        arg("counts", counts_of({&result, 1}).text()), arg("links", links));
    }
    const auto failed = std::ranges::count_if(
        results, [](const CheckResult& result) { return !result.failures.empty(); });
    const std::string scenes = counted(std::ssize(results), "scene");
    return fmt::format(
        kPageMarkup, arg("style", kStyle), arg("script", kScript),
        arg("outcome", failed == 0 ? "pass" : "fail"),
        arg("verdict",
            failed == 0 ? "Passed: " + scenes : fmt::format("Failed: {} of {}", failed, scenes)),
        arg("totals", "Frames: " + totals.text()), arg("commands", commands_html(commands)),
        arg("scenes", failing + passing), arg("failures", failures));
}

}  // namespace rayreel
