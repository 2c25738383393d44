#include "sweep/sweep_plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "report/markup.hpp"

namespace rayreel {

namespace {

/// Where each value of the first key stands across the plot, in per cent: to scale if all are
/// numbers, and else evenly, in the order given.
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
        place = low == high ? 50 : 100 * (place - low) / (high - low);
    return places;
}

/// A long value loses its middle, since values often differ only at one end.
std::string abridged(const std::string& value) {
    constexpr std::size_t kKept = 6;
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i < value.size(); ++i) {
        if ((value[i] & 0xc0) != 0x80) starts.push_back(i);
    }
    if (starts.size() <= 2 * kKept + 1) return value;
    return value.substr(0, starts[kKept]) + "…" + value.substr(starts[starts.size() - kKept]);
}

/// From left to right, as the page's script needs them.
std::string horizontal_labels(const std::map<std::string, double>& places) {
    std::multimap<double, std::string> in_order;
    for (const auto& [value, x] : places) in_order.emplace(x, value);
    std::string svg;
    for (const auto& [x, value] : in_order) {
        svg += fmt::format(
            R"(<text class="tick" x="{:.2f}%" y="100%" dy="22" text-anchor="middle">{}<title>{}</title></text>)",
            x, markup_escaped(abridged(value)), markup_escaped(value));
    }
    return svg;
}

/// The indices of variants that differ only in the first key, by their place across the plot.
using Series = std::multimap<double, std::size_t>;

/// In the order in which the values were given.
std::vector<Series> series_of(const SweepPlan& plan, const std::map<std::string, double>& places) {
    std::vector<Series> series;
    std::map<std::vector<std::string>, std::size_t> numbers;
    for (std::size_t index = 0; index < plan.variants.size(); ++index) {
        const std::vector<std::string>& values = plan.variants[index].values;
        const auto others = plan.is_zipped ? values.end() : values.begin() + 1;
        const auto [entry, is_new] = numbers.try_emplace({others, values.end()}, series.size());
        if (is_new) series.emplace_back();
        series[entry->second].emplace(places.at(values[0]), index);
    }
    return series;
}

/// SVG attributes. Ten lines differ in colour, and thirty in colour or dashes.
std::string pen_of(std::size_t line) {
    constexpr std::array kColours{"#ffa030", "#40c8ff", "#ff4848", "#38c850", "#ffffff",
                                  "#b060ff", "#f8f030", "#4868ff", "#ff9ad8", "#94846c"};
    constexpr std::array kDashes{"none", "9 5", "2 4"};
    return fmt::format(R"(fill="{0}" stroke="{0}" stroke-dasharray="{1}")",
                       kColours[line % kColours.size()], kDashes[line % kDashes.size()]);
}

}  // namespace

std::string sweep_plot(const SweepPlan& plan, const std::vector<VariantResult>& results) {
    constexpr int kBands = 4;
    const auto [darkest, brightest] =
        std::ranges::minmax_element(results, {}, &VariantResult::brightness);
    const double low = std::floor(darkest->brightness);
    const double band = std::max(1.0, std::ceil((brightest->brightness - low) / kBands));
    const auto y_of = [&](double brightness) {
        return 100 - 100 * (brightness - low) / (band * kBands);
    };
    const auto places = horizontal_places(plan);

    std::string svg = horizontal_labels(places);
    for (int line = 0; line <= kBands; ++line) {
        svg += fmt::format(
            R"(<line class="grid" x2="100%" y1="{0}%" y2="{0}%"/><text y="{0}%" dx="-12" dy="4" text-anchor="end">{1}</text>)",
            y_of(low + line * band), low + line * band);
    }
    const std::vector<Series> series = series_of(plan, places);
    std::string legend;
    for (std::size_t line = 0; line < series.size(); ++line) {
        std::string points;
        std::string dots;
        for (const auto& [x, index] : series[line]) {
            const double brightness = results[index].brightness;
            points += fmt::format("{:.2f},{:.2f} ", x, y_of(brightness));
            dots += fmt::format(
                R"(<circle cx="{:.2f}%" cy="{:.2f}%" r="4" stroke="none"><title>{}: {:.1f}</title></circle>)",
                x, y_of(brightness), markup_escaped(plan.label(plan.variants[index])), brightness);
        }
        // A polyline takes no percentages, so it gets a box that stretches.
        svg += fmt::format(
            R"(<g {}><svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="{}"/></svg>{}</g>)",
            pen_of(line), points, dots);
        if (series.size() == 1) break;
        legend += fmt::format(
            R"(<li><svg {}><polyline points="0,5 44,5"/><rect x="18" y="1" width="8" height="8" rx="4" stroke="none"/></svg>{}</li>)",
            pen_of(line),
            markup_escaped(plan.label(plan.variants[series[line].begin()->second], 1)));
    }
    return fmt::format(R"(<div class="plot"><svg role="img">{}</svg></div>
<p class="axis">{}</p>
<ul class="legend">{}</ul>
)",
                       svg, markup_escaped(plan.keys[0]), legend);
}

}  // namespace rayreel
