#include "sweep/sweep_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "output/frame_pattern.hpp"
#include "report/markup.hpp"

namespace rayreel {

namespace {

constexpr double kLeft = 50;
constexpr double kRight = 670;
constexpr double kTop = 30;
constexpr double kBottom = 230;

/// Where each value of the first key stands across the plot: to scale if all are numbers, and else
/// evenly, in the order given.
std::map<std::string, double> horizontal_places(const SweepPlan& plan) {
    const auto number_in = [](const Variant& variant) {
        return parse_number<double>(variant.values[0]);
    };
    const bool is_numeric = std::ranges::all_of(plan.variants, [&](const Variant& variant) {
        return std::isfinite(number_in(variant).value_or(INFINITY));
    });
    std::map<std::string, double> places;
    double low = INFINITY;
    double high = -low;
    for (const Variant& variant : plan.variants) {
        const double next = is_numeric ? number_in(variant).value_or(0) : places.size();
        const double place = places.try_emplace(variant.values[0], next).first->second;
        low = std::min(low, place);
        high = std::max(high, place);
    }
    for (auto& [value, place] : places)
        place = std::lerp(kLeft, kRight, low == high ? 0.5 : (place - low) / (high - low));
    return places;
}

std::string horizontal_labels(const std::map<std::string, double>& places) {
    constexpr double kLeastGap = 44;
    std::multimap<double, std::string_view> in_order;
    for (const auto& [value, x] : places) in_order.emplace(x, value);
    std::string svg;
    double free_from = 0;
    for (const auto& [x, value] : in_order) {
        if (x < free_from) continue;
        svg += fmt::format("<text x=\"{:.1f}\" y=\"{}\" text-anchor=\"middle\">{}</text>\n", x,
                           kBottom + 20, markup_escaped(value.substr(0, 12)));
        free_from = x + kLeastGap;
    }
    return svg;
}

std::string plot_svg(const SweepPlan& plan, const std::vector<VariantResult>& results) {
    constexpr int kBands = 4;
    const auto [darkest, brightest] =
        std::ranges::minmax_element(results, {}, &VariantResult::brightness);
    const double low = std::floor(darkest->brightness);
    const double band = std::max(1.0, std::ceil((brightest->brightness - low) / kBands));
    const auto y_of = [&](double brightness) {
        return std::lerp(kBottom, kTop, (brightness - low) / (band * kBands));
    };
    const auto places = horizontal_places(plan);

    std::string svg =
        fmt::format(R"(<svg viewBox="0 0 710 280" role="img"><text x="0" y="14">brightness</text>
<text x="{}" y="274" text-anchor="middle">{}</text>
)",
                    (kLeft + kRight) / 2, markup_escaped(plan.keys[0])) +
        horizontal_labels(places);
    for (int line = 0; line <= kBands; ++line) {
        svg += fmt::format(
            R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="{0}" y="{2}" dx="-10" dy="4" text-anchor="end">{3}</text>)",
            kLeft, kRight, y_of(low + line * band), low + line * band);
    }

    // A line joins the variants that differ only in the first key.
    std::map<std::vector<std::string>, std::multimap<double, const Variant*>> series;
    for (const Variant& variant : plan.variants) {
        const auto others = plan.is_zipped ? variant.values.end() : variant.values.begin() + 1;
        series[{others, variant.values.end()}].emplace(places.at(variant.values[0]), &variant);
    }
    int hue = 35;
    std::string legend;
    for (const auto& [others, members] : series) {
        std::string points;
        const std::string colour =
            fmt::format("hsl({} 90% 66%)", std::exchange(hue, (hue + 137) % 360));
        svg += fmt::format("\n<g fill=\"{0}\" stroke=\"{0}\">", colour);
        if (!others.empty()) {
            legend += fmt::format(R"(<span style="color: {}">&#9679;&nbsp;{}</span> &ensp;)",
                                  colour, markup_escaped(plan.label(*members.begin()->second, 1)));
        }
        for (const auto& [x, variant] : members) {
            const double brightness = results[variant - plan.variants.data()].brightness;
            points += fmt::format("{:.1f},{:.1f} ", x, y_of(brightness));
            svg += fmt::format(
                R"(<circle cx="{:.1f}" cy="{:.1f}" r="3.5"><title>{}: {:.1f}</title></circle>)", x,
                y_of(brightness), markup_escaped(plan.label(*variant)), brightness);
        }
        svg += fmt::format(R"(<polyline points="{}"/></g>)", points);
    }
    return svg + "</svg>\n<p>" + legend + "</p>\n";
}

}  // namespace

std::string sweep_page(const SweepPlan& plan, const std::vector<VariantResult>& results,
                       std::string_view scene, const FrameSet& frames) {
    std::string numbers;
    for (const int frame : frames) numbers += std::to_string(frame) + ' ';
    constexpr int kMostColumns = 8;
    const bool is_table = plan.table_columns > 1 && plan.table_columns <= kMostColumns;
    const std::string columns =
        is_table ? fmt::format("grid-template-columns: repeat({}, 1fr)", plan.table_columns) : "";
    std::string body = fmt::format(R"(<label class="bar">Frame <output>{}</output>
<input type="range" autocomplete="off" value="0" max="{}" data-frames="{}"></label>
<div class="tiles" style="{}">
)",
                                   frames.first(), frames.size() - 1, trim(numbers), columns);
    for (const Variant& variant : plan.variants) {
        const VariantResult& result = results[&variant - plan.variants.data()];
        body += fmt::format(
            R"(<figure><img loading="lazy" alt="" src="{0}/{1}" data-folder="{0}" data-last="{2}">
<figcaption><b>{3}</b><br>brightness {4:.1f}</figcaption></figure>
)",
            percent_escaped(variant.folder), FramePattern::in_folder("").name(frames.first()),
            result.last_frame, markup_escaped(plan.label(variant)), result.brightness);
    }
    body +=
        "</div>\n<h2>Brightness</h2>\n<p>Mean luma over the selected frames, from 0 to 255.</p>\n";
    return html_page(fmt::format("{}: a sweep of {}", scene, fmt::join(plan.keys, " and ")),
                     body + plot_svg(plan, results));
}

}  // namespace rayreel
