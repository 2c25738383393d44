#include "mapfile/grid_builder.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace rayreel {

void check_grid_size(std::int64_t width, std::int64_t height) {
    if (std::max(width, height) <= limits::kGridSide) return;
    throw InputError("the grid has more {} than the limit of {}",
                     width > limits::kGridSide ? "columns" : "rows", limits::kGridSide);
}

void GridBuilder::start_row(int line) {
    line_ = line;
    check_grid_size(0, std::ssize(rows_) + 1);
    const std::size_t likely_width = rows_.empty() ? 0 : rows_.back().size();
    rows_.emplace_back().reserve(likely_width);
}

void GridBuilder::add(Symbol symbol) {
    auto& row = rows_.back();
    check_grid_size(std::ssize(row) + 1, 0);
    const auto surface = legend_.find(symbol);
    if (!surface) report_unknown(symbol);
    row.push_back(surface.value_or(kNoWall));
}

void GridBuilder::report_unknown(Symbol symbol) {
    constexpr std::size_t kMostUnknown = 20;
    if (unknown_.size() == kMostUnknown || !unknown_.insert(symbol.code()).second) return;
    faults_.add(fmt::format("column {}, row {}{}", rows_.back().size(), rows_.size() - 1,
                            line_ > 0 ? fmt::format(" (line {})", line_) : ""),
                fmt::format(R"({} is neither wall ("#", 1) nor floor (".", 0); give it a )"
                            "surface in map.legend, or null for floor",
                            in_quotes(symbol.key())));
}

void GridBuilder::add_characters(std::string_view text) {
    while (!text.empty()) add(Symbol::take_character(text));
}

Grid GridBuilder::finish() const {
    faults_.throw_if_any();
    Grid grid{.height = static_cast<int>(rows_.size()), .outside = outside_};
    for (const auto& row : rows_) grid.width = std::max(grid.width, static_cast<int>(row.size()));
    if (grid.width == 0) throw InputError("the grid has no cells");
    grid.cells.reserve(rows_.size() * grid.width);
    for (const auto& row : rows_) {
        grid.cells.insert(grid.cells.end(), row.begin(), row.end());
        grid.cells.insert(grid.cells.end(), grid.width - row.size(), outside_);
    }
    return grid;
}

}  // namespace rayreel
