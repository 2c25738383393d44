#include "mapfile/grid_builder.hpp"

#include <fmt/format.h>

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
    lines_.push_back(line);
    symbols_.emplace_back();
    area_rows_.emplace_back();
    check_grid_size(0, std::ssize(rows_) + 1);
    const std::size_t likely_width = rows_.empty() ? 0 : rows_.back().size();
    rows_.emplace_back().reserve(likely_width);
}

void GridBuilder::add(Symbol symbol) {
    const auto surface = legend_.find(symbol);
    if (!surface) report_unknown(symbol);
    const AreaId area = legend_.has_areas() ? legend_.area_of(symbol) : 0;
    if (add_cell(surface.value_or(kNoWall), area)) symbols_.back().push_back(symbol.key());
}

void GridBuilder::add_named(std::string_view name) {
    if (add_cell(kPlainWall, 0)) symbols_.back().emplace_back(name);
}

bool GridBuilder::add_cell(SurfaceId surface, AreaId area) {
    auto& row = rows_.back();
    check_grid_size(std::ssize(row) + 1, 0);
    row.push_back(surface);
    if (legend_.has_areas()) area_rows_.back().push_back(area);
    return std::max(row.size(), rows_.size()) <= Grid::kLargestPrinted;
}

void GridBuilder::report_unknown(Symbol symbol) {
    constexpr std::size_t kMostUnknown = 20;
    if (unknown_.size() == kMostUnknown || !unknown_.insert(symbol.code()).second) return;
    faults_.add(fmt::format("column {}, row {}{}", rows_.back().size(), rows_.size() - 1,
                            lines_.back() > 0 ? fmt::format(" (line {})", lines_.back()) : ""),
                fmt::format(R"({} is neither wall ("#", 1) nor floor (".", 0); give it a )"
                            "surface in map.legend, or null for floor",
                            in_quotes(symbol.key())));
}

void GridBuilder::add_characters(std::string_view text) {
    while (!text.empty()) add(Symbol::take_character(text));
}

AreaGrid GridBuilder::finish() const {
    faults_.throw_if_any();
    AreaGrid grid{{.height = static_cast<int>(rows_.size()), .outside = outside_}, {}};
    for (const auto& row : rows_) grid.width = std::max(grid.width, static_cast<int>(row.size()));
    if (grid.width == 0) throw InputError("the grid has no cells");
    grid.cells.reserve(rows_.size() * grid.width);
    for (const auto& row : rows_) {
        grid.cells.append_range(row);
        grid.cells.insert(grid.cells.end(), grid.width - row.size(), outside_);
    }
    if (legend_.has_areas()) {
        grid.areas.resize(grid.cells.size());
        for (std::ptrdiff_t row = 0; row < grid.height; ++row)
            std::ranges::copy(area_rows_[row], grid.areas.begin() + row * grid.width);
    }
    if (grid.is_printable()) grid.symbols = symbols_;
    return grid;
}

AreaGrid GridBuilder::finish(MapFormat format, int last_line) const {
    constexpr std::size_t kMostGaps = 8;
    std::vector<std::string> gaps;
    int left_out = 0;
    for (std::size_t row = 0; row <= lines_.size(); ++row) {
        const int first = row == 0 ? 1 : lines_[row - 1] + 1;
        const int last = row == lines_.size() ? last_line : lines_[row] - 1;
        if (first > last) continue;
        left_out += last - first + 1;
        gaps.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    if (gaps.size() > kMostGaps) {
        gaps.resize(kMostGaps + 1);
        gaps.back() = fmt::format("... ({} in all)", left_out);
    }
    AreaGrid grid = finish();
    grid.reading = name_of(format);
    if (left_out > 0) {
        grid.reading +=
            fmt::format(", without line{} {}", left_out > 1 ? "s" : "", fmt::join(gaps, ", "));
    }
    return grid;
}

}  // namespace rayreel
