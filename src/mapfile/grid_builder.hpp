#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

#include "base/errors.hpp"
#include "mapfile/legend.hpp"
#include "world/grid.hpp"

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
    void add_characters(std::string_view text);

    /// Throws an InputError that gives the first place of each symbol that the legend lacks.
    Grid finish() const;

private:
    void report_unknown(Symbol symbol);

    const Legend& legend_;
    SurfaceId outside_;
    int line_ = 0;
    std::vector<std::vector<std::uint16_t>> rows_;
    std::set<std::int64_t> unknown_;
    Faults faults_;
};

}  // namespace rayreel
