#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "mapfile/area_grid.hpp"
#include "mapfile/legend.hpp"
#include "mapfile/map_file.hpp"

namespace rayreel {

/// Throws an InputError if a grid of this size is past the limit.
void check_grid_size(std::int64_t width, std::int64_t height);

/// Makes a Grid from rows of symbols, which may differ in length.
class GridBuilder {
public:
    /// `outside` lies beyond the grid and beyond a short row.
    GridBuilder(const Legend& legend, SurfaceId outside) : legend_(legend), outside_(outside) {}

    /// `line` is where the row stands in a text file.
    void start_row(int line = 0);
    void add(Symbol symbol);
    /// A plain wall that has a name in the place of a symbol.
    void add_named(std::string_view name);
    void add_characters(std::string_view text);

    /// Throws an InputError that gives the first place of each symbol that the legend lacks.
    AreaGrid finish() const;
    /// Also notes the format, and which lines up to `last_line` gave no row.
    AreaGrid finish(MapFormat format, int last_line) const;

private:
    /// Returns whether the cell lies where its symbol is kept.
    bool add_cell(SurfaceId surface, AreaId area);
    void report_unknown(Symbol symbol);

    const Legend& legend_;
    SurfaceId outside_;
    std::vector<int> lines_;
    std::vector<std::vector<std::string>> symbols_;
    std::vector<std::vector<std::uint16_t>> rows_;
    /// Its rows are empty if the legend has no areas.
    std::vector<std::vector<AreaId>> area_rows_;
    std::set<std::int64_t> unknown_;
    Faults faults_;
};

}  // namespace rayreel
