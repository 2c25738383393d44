#pragma once

#include "base/vectorised.hpp"

namespace rayreel {

constexpr double kLeastDepth = 1e-6;

/// Edges are placed in fixed point, in 1/65536 of a row from the top of the picture.
constexpr int kEdgeBits = 16;
constexpr int kWholeRow = 1 << kEdgeBits;

/// From depths and heights to rows of the picture, which need not be whole or inside it. Heights
/// are in walls' heights.
struct Projection {
    int rows = 0;
    double horizon = 0;
    double unit_at_1 = 0;
    double eye = 0;
    /// Without, each edge moves to the nearest line between rows.
    bool blends_edges = true;

    /// The rows that a wall's height covers at `depth`.
    double unit(double depth) const { return unit_at_1 / at_least(depth, kLeastDepth); }
    double row(double height, double unit) const { return horizon - unit * (height - eye); }

    /// Cut to the picture.
    int edge_at(double row) const {
        const int edge = nearest(bounded<double>(row, 0, rows) * kWholeRow);
        const int grain = blends_edges ? 1 : kWholeRow;
        return (edge + (grain - 1) / 2) & -grain;
    }
    int edge(double height, double unit) const { return edge_at(row(height, unit)); }

    /// The depth at which `row` shows a floor, or a ceiling, at `height`.
    double depth_of_plane(double height, bool is_ceiling, double row) const {
        // Stands for the horizon, and keeps every product finite.
        constexpr double kGreatestDepth = 1e12;
        const double rise = is_ceiling ? height - eye : eye - height;
        const double from_horizon = is_ceiling ? horizon - row : row - horizon;
        return from_horizon > 0
                   ? bounded(unit_at_1 * rise / from_horizon, kLeastDepth, kGreatestDepth)
                   : kGreatestDepth;
    }
};

/// From `first` to just before `end`.
struct RowRange {
    int first = 0;
    int end = 0;

    bool empty() const { return first >= end; }
    RowRange within(RowRange other) const {
        return {at_least(first, other.first), at_most(end, other.end)};
    }
};

}  // namespace rayreel
