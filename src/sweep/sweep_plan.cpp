#include "sweep/sweep_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

void check_count(double count) {
    if (count <= limits::kVariants) return;
    throw InputError("more variants than the limit of {}", limits::kVariants);
}

std::vector<std::string> range_values(double start, double stop, double step) {
    const double steps = (stop - start) / step;
    if (!std::isfinite(steps) || !std::isfinite(step) || steps < 0) {
        throw InputError("steps of {} do not lead from {} to {}", step, start, stop);
    }
    // Tenths are not exact in binary, so the count and the values are rounded to what was meant.
    const double count = std::floor(steps + 1e-9) + 1;
    check_count(count);
    const double largest = std::max({std::abs(start), std::abs(stop), std::abs(step)});
    const int decimals = std::max(0, 13 - static_cast<int>(std::ceil(std::log10(largest))));
    std::vector<std::string> values;
    for (int i = 0; i < count; ++i) {
        const auto rounded =
            parse_number<double>(fmt::format("{:.{}f}", start + i * step, decimals));
        values.push_back(
            fmt::format("{}", rounded.value_or(0) + 0.0));  // Adding 0 turns -0 into 0.
    }
    return values;
}

/// 0-90 and 0-90x10 are ranges to --frames, but here the first would be the one value -90.
void refuse_dashed_range(std::string_view item) {
    const std::size_t times = std::min(item.find('x'), item.size());
    const std::string_view step = times < item.size() ? item.substr(times + 1) : "STEP";
    if (times < item.size() && !parse_number<double>(step)) return;
    const std::string_view ends = item.substr(0, times);
    for (std::size_t dash = ends.find('-', 1); dash < ends.size();
         dash = ends.find('-', dash + 1)) {
        const std::string_view start = trim(ends.substr(0, dash));
        const std::string_view stop = trim(ends.substr(dash + 1));
        if (!parse_number<double>(start) || !parse_number<double>(stop)) continue;
        throw InputError("{} is not a range; write {}:{}:{}, or ({}) to subtract", in_quotes(item),
                         start, stop, step, ends);
    }
}

std::vector<std::string_view> split_outside_brackets(std::string_view text) {
    std::vector<std::string_view> items;
    std::size_t start = 0;
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"') is_quoted = !is_quoted;
        if (is_quoted) {
            if (letter == '\\') ++i;
        } else if (letter == ',' && depth == 0) {
            items.push_back(text.substr(start, i - start));
            start = i + 1;
        } else if (letter == '(' || letter == '[' || letter == '{') {
            ++depth;
        } else if (letter == ')' || letter == ']' || letter == '}') {
            --depth;
        }
    }
    items.push_back(text.substr(start));
    return items;
}

std::vector<Variant> combine(const std::vector<std::vector<std::string>>& lists, bool zip) {
    double count = zip ? lists[0].size() : 1;
    for (const auto& values : lists) {
        if (zip && values.size() != lists[0].size()) {
            throw InputError("--zip needs lists of one length, found {} and {}", lists[0].size(),
                             values.size());
        }
        if (!zip) count *= values.size();
    }
    check_count(count);
    std::vector<Variant> variants(static_cast<std::size_t>(count));
    for (std::size_t index = 0; index < variants.size(); ++index) {
        std::size_t period = variants.size();
        for (const auto& values : lists) {
            period = zip ? 1 : period / values.size();
            variants[index].values.push_back(values[index / period % values.size()]);
        }
    }
    return variants;
}

}  // namespace

std::vector<std::string> parse_values(std::string_view text) {
    std::vector<std::string> values;
    for (const std::string_view item : split_outside_brackets(text)) {
        if (trim(item).empty()) throw InputError("an empty value in {}", in_quotes(text));
        refuse_dashed_range(trim(item));
        const auto parts = split(item, ':');
        std::vector<double> numbers;
        for (const std::string_view part : parts) {
            if (const auto number = parse_number<double>(part)) numbers.push_back(*number);
        }
        if (parts.size() == 1 || numbers.size() < parts.size()) {
            values.emplace_back(trim(item));
        } else if (parts.size() == 3 && item.size() == text.size()) {
            values = range_values(numbers[0], numbers[1], numbers[2]);
        } else {
            throw InputError(
                "expected a list like 3,6,9 or one range like 3:12:0.5 (start:stop:step), found {}",
                in_quotes(text));
        }
    }
    return values;
}

std::string variant_folder(const std::vector<std::string>& keys,
                           const std::vector<std::string>& values) {
    std::string name;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        name += fmt::format("{}{}={}", i == 0 ? "" : ",", percent_escaped(keys[i]),
                            percent_escaped(values[i]));
    }
    return safe_file_name(name);
}

SweepPlan SweepPlan::parse(const std::vector<std::string>& varied, bool zip) {
    SweepPlan plan;
    std::vector<std::vector<std::string>> lists;
    std::set<std::vector<std::string>> fields;
    for (const std::string_view assignment : varied) {
        if (!fields.insert(scene_override(assignment).path()).second) {
            throw InputError("{} varies a field a second time", in_quotes(assignment));
        }
        const std::size_t equals = assignment.find('=');
        plan.keys.emplace_back(trim(assignment.substr(0, equals)));
        lists.push_back(at_place(plan.keys.back(),
                                 [&] { return parse_values(assignment.substr(equals + 1)); }));
    }
    plan.variants = combine(lists, zip);
    plan.is_zipped = zip;
    if (lists.size() == 2 && !zip) plan.table_columns = static_cast<int>(lists[1].size());

    std::set<std::string_view> folders;
    for (Variant& variant : plan.variants) {
        variant.folder = variant_folder(plan.keys, variant.values);
        if (!folders.insert(variant.folder).second)
            throw InputError("{} comes twice", plan.label(variant));
    }
    return plan;
}

std::vector<Override> SweepPlan::overrides(const Variant& variant) const {
    std::vector<Override> overrides;
    overrides.reserve(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
        overrides.push_back(scene_override(keys[i], variant.values[i]));
    return overrides;
}

std::string SweepPlan::label(const Variant& variant, std::size_t first_key) const {
    std::string label;
    for (std::size_t key = first_key; key < keys.size(); ++key)
        label += (key == first_key ? "" : ", ") + assignment(variant, key);
    return label;
}

}  // namespace rayreel
