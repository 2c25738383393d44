#include "sweep/sweep_page.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "output/frame_pattern.hpp"
#include "report/markup.hpp"
#include "sweep/sweep_plot.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kPageMarkup =
#include <sweep/page/page.html.inc>
    ;
constexpr std::string_view kTileMarkup =
#include <sweep/page/tile.html.inc>
    ;
constexpr std::string_view kPageStyle =
#include <sweep/page/style.css.inc>
    ;
constexpr std::string_view kPageScript =
#include <sweep/page/script.js.inc>
    ;

using fmt::arg;

std::string set_options(const SweepPlan& plan, const Variant& variant) {
    std::vector<std::string> options;
    options.reserve(plan.keys.size());
    for (std::size_t key = 0; key < plan.keys.size(); ++key)
        options.push_back("--set " + shell_quoted(plan.assignment(variant, key)));
    return fmt::format("{}", fmt::join(options, " "));
}

/// An object to merge into the scene. No such object can reach into a list, so a key that does is
/// named before its value.
std::string json_to_merge(const SweepPlan& plan, const Variant& variant) {
    const auto on_one_line = [](const Json& value) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    const std::vector<Override> changes = plan.overrides(variant);
    Json merged = Json::object();
    std::vector<std::string> parts;
    for (std::size_t key = 0; key < changes.size(); ++key) {
        try {
            Json grown = merged;
            changes[key].apply(grown);
            merged = std::move(grown);
        } catch (const InputError&) {
            const std::string& text = variant.values[key];
            parts.push_back(fmt::format("at {}: {}", plan.keys[key],
                                        Json::accept(text) ? text : on_one_line(text)));
        }
    }
    if (!merged.empty()) parts.insert(parts.begin(), on_one_line(merged));
    return fmt::format("{}", fmt::join(parts, "; "));
}

std::string tile_markup(const SweepPlan& plan, const Variant& variant, const VariantResult& result,
                        int first_frame, bool is_own) {
    const std::string brightness = fmt::format(
        "{} {:.1f}", result.last_frame == first_frame ? "brightness" : "brightness over all frames",
        result.brightness);
    return fmt::format(
        kTileMarkup, arg("folder", percent_escaped(variant.folder)),
        arg("file", FramePattern::in_folder("").name(first_frame)), arg("last", result.last_frame),
        arg("width", result.width), arg("height", result.height),
        arg("label", markup_escaped(plan.label(variant))), arg("own_class", is_own ? "own" : ""),
        arg("own_mark", is_own ? " <mark>the scene's own</mark>" : ""),
        arg("brightness", brightness), arg("options", markup_escaped(set_options(plan, variant))),
        arg("json", markup_escaped(json_to_merge(plan, variant))));
}

}  // namespace

std::string sweep_page(const SweepPlan& plan, const std::vector<VariantResult>& results,
                       std::string_view scene, const FrameSet& frames, const OwnValues& own) {
    constexpr int kMostColumns = 8;
    const bool is_table = plan.table_columns > 1 && plan.table_columns <= kMostColumns;
    const bool is_moving = frames.size() > 1;
    std::string numbers;
    for (const int frame : frames) numbers += std::to_string(frame) + ' ';
    std::string tiles;
    for (std::size_t index = 0; index < results.size(); ++index) {
        tiles += tile_markup(plan, plan.variants[index], results[index], frames.first(),
                             own.matches[index]);
    }
    const std::string title =
        fmt::format("{}: a sweep of {}", scene, fmt::join(plan.keys, " and "));
    const std::string own_text =
        own.assignments.empty()
            ? ""
            : fmt::format("The scene itself has {}. ", fmt::join(own.assignments, ", "));
    return fmt::format(
        kPageMarkup, arg("title", markup_escaped(title)), arg("style", kPageStyle),
        arg("script", kPageScript), arg("own", markup_escaped(own_text)),
        arg("if_moving", is_moving ? "" : "hidden"), arg("first", frames.first()),
        arg("last_position", frames.size() - 1), arg("frames", trim(numbers)),
        arg("fps", std::ranges::max_element(results, {}, &VariantResult::last_frame)->fps),
        arg("layout", is_table ? "table" : ""), arg("columns", plan.table_columns),
        arg("tiles", tiles), arg("span", is_moving ? "over the selected frames" : "of the frame"),
        arg("plot", sweep_plot(plan, results)));
}

}  // namespace rayreel
