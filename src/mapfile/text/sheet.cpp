#include "mapfile/text/sheet.hpp"

#include <algorithm>
#include <limits>

#include "mapfile/grid_builder.hpp"

namespace rayreel {

Sheet::Sheet(Lines lines, char between) : separator(between), rows(lines.begin(), lines.end()) {
    std::erase_if(rows, [&](const Line& row) { return is_blank(row) && width(row) < 2; });
    while (!rows.empty() && cells(rows.back()).empty()) rows.pop_back();
    if (rows.empty()) throw InputError("the grid has no cells");
}

Cells Sheet::column(std::size_t index) const {
    Cells found;
    for (const Line& row : rows) {
        const Cells all = cells(row);
        found.push_back(index < all.size() ? all[index] : "");
    }
    return found;
}

bool Sheet::is_blank(const Line& row) const {
    return row.text.find_first_not_of(std::string{separator, ' ', '\t', '"'}) ==
           std::string_view::npos;
}

std::size_t Sheet::width(const Line& row) const {
    return separator == ' ' ? cells(row).size() : std::ranges::count(row.text, separator) + 1;
}

const Line* Sheet::find(int number) const {
    const auto row = std::ranges::find_if(rows, [&](const Line& line) {
        return line.text.contains(std::to_string(number)) &&
               std::ranges::contains(cells(line), Symbol(number), symbol_in);
    });
    return row == rows.end() ? nullptr : &*row;
}

void Sheet::measure() {
    left = std::numeric_limits<std::size_t>::max();
    std::size_t filled = 0;
    std::vector<std::size_t> widths;
    for (const Line& row : rows) {
        const Cells all = cells(row);
        if (all.empty()) continue;
        left = std::min<std::size_t>(
            left, std::ranges::find_if_not(all, &std::string_view::empty) - all.begin());
        right = std::max(right, all.size());
        check_grid_size(static_cast<std::int64_t>(right - left), 0);
        filled += all.size() - std::ranges::count_if(all, &std::string_view::empty);
        widths.push_back(separator == ' ' ? all.size() : width(row));
    }
    std::size_t written = 0;
    for (const std::size_t each : widths) written += std::min(each, right) - left;
    has_empty_cells = filled < written;
}

}  // namespace rayreel
