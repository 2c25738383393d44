#include "batch/sweep_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kLastColumns = "folder,brightness";

std::string brightness_cell(double brightness) {
    return fmt::format("{:.3f}", brightness);
}

/// A cell and the comma after it.
std::string cell(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' '; }, ' ');
    // A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
    const bool is_number = text.find_first_not_of("+-.0123456789eE") == std::string::npos &&
                           parse_number<double>(text);
    if (!is_number && trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text + ',';
    return '"' + replace_all(text, "\"", "\"\"") + "\",";
}

}  // namespace

std::string sweep_table(const SweepPlan& plan) {
    std::string table;
    for (const std::string& key : plan.keys) table += cell(key);
    table.append(kLastColumns) += '\n';
    for (const Variant& variant : plan.variants) {
        for (const std::string& value : variant.values) table += cell(value);
        table += cell(variant.folder) + brightness_cell(variant.brightness) + '\n';
    }
    return table;
}

bool is_sweep_table(std::string_view text) {
    const auto lines = split(text, '\n');
    const auto is_row = [](std::string_view line) {
        const std::string_view last = split(line, ',').back();
        return line.find('=') != std::string_view::npos &&
               last == brightness_cell(parse_number<double>(last).value_or(0));
    };
    return lines.size() > 2 && lines.front().ends_with(kLastColumns) && lines.back().empty() &&
           std::all_of(lines.begin() + 1, lines.end() - 1, is_row);
}

}  // namespace rayreel
