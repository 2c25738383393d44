#pragma once

#include <vector>

#include "mapfile/text/cells.hpp"
#include "mapfile/text/text_lines.hpp"

namespace rayreel {

/// Lines of separated cells, split on demand so that a large file takes little memory.
struct Sheet {
    /// Leaves out blank lines, and empty rows at the end. Throws an InputError if none is left.
    Sheet(Lines lines, char between);

    Cells cells(const Line& row) const { return split_cells(row.text, separator); }
    Cells column(std::size_t index) const;
    bool is_blank(const Line& row) const;
    /// With the empty cells at its end.
    std::size_t width(const Line& row) const;
    /// The first row that holds `number`, or null.
    const Line* find(int number) const;
    /// Sets `left`, `right` and `has_empty_cells`.
    void measure();

    char separator;
    std::vector<Line> rows;
    /// The columns in use.
    std::size_t left = 0;
    std::size_t right = 0;
    bool has_empty_cells = false;
};

}  // namespace rayreel
