#include "sweep/sweep_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/csv.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace rayreel {

namespace {

constexpr std::string_view kLastColumns = "folder,brightness";

/// A cell and the comma after it.
std::string cell(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    // A spreadsheet would run text that starts like a formula; an apostrophe keeps it text.
    const bool is_number = text.find_first_not_of("+-.0123456789eE") == std::string::npos &&
                           parse_number<double>(text);
    if (!is_number && trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text + ',';
    return '"' + replace_all(text, "\"", "\"\"") + "\",";
}

/// The texts that `cell` made each row from.
std::vector<std::vector<std::string>> rows_in(std::string_view table) {
    std::vector<std::vector<std::string>> rows;
    for (CsvReader reader(table, ','); reader.next();) {
        std::vector<std::string>& texts = rows.emplace_back();
        for (std::string_view text : reader.cells()) {
            if (text.starts_with('\'') && text.find_first_of("=+-@") == 1) text.remove_prefix(1);
            texts.push_back(replace_all(text, "\"\"", "\""));
        }
    }
    return rows;
}

std::string row(const std::vector<std::string>& texts, std::string_view end) {
    std::string line;
    for (const std::string& text : texts) line += cell(text);
    return line.append(end) + '\n';
}

}  // namespace

std::string sweep_table(const SweepPlan& plan, const std::vector<VariantResult>& results) {
    std::string table = row(plan.keys, kLastColumns);
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Variant& variant = plan.variants[i];
        table += row(variant.values,
                     cell(variant.folder) + fmt::format("{:.3f}", results[i].brightness));
    }
    return table;
}

bool is_sweep_table(std::string_view text) {
    std::vector<std::vector<std::string>> rows;
    Faults().attempt("", [&] { rows = rows_in(text); });
    if (rows.empty()) return false;
    SweepPlan plan{rows.front()};
    plan.keys.resize(std::max<std::size_t>(plan.keys.size(), 3) - 2);
    std::vector<VariantResult> results;
    for (std::vector<std::string>& values : std::span(rows).subspan(1)) {
        results.push_back({parse_number<double>(values.back()).value_or(0)});
        values.resize(plan.keys.size());
        plan.variants.push_back({values, variant_folder(plan.keys, values)});
    }
    return text == sweep_table(plan, results);
}

}  // namespace rayreel
