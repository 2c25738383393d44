#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/grid.hpp"

namespace rayreel {

/// The squares of a grid that hold only floor, which a ray can cross in one step.
class OpenSquares {
public:
    /// The cells from `first` to `last`, both included.
    struct Square {
        Cell first;
        Cell last;
    };

    explicit OpenSquares(const Grid& grid);

    /// A large square around `cell`, which is in the grid. None if a wall is near.
    std::optional<Square> around(Cell cell) const {
        const int x = (cell.column - corner_.column) >> kBlockBits;
        const int y = (cell.row - corner_.row) >> kBlockBits;
        const int reach = reaches_[index_of(x, y)];
        if (reach == 0) return std::nullopt;
        const auto cell_of = [&](int blocks, int cells) {
            return Cell{corner_.column + (x + blocks) * kBlock + cells,
                        corner_.row + (y + blocks) * kBlock + cells};
        };
        return Square{cell_of(1 - reach, 0), cell_of(reach, -1)};
    }

private:
    static constexpr int kBlockBits = 3;
    static constexpr int kBlock = 1 << kBlockBits;

    int index_of(int x, int y) const { return (y + 1) * stride_ + x + 1; }

    Cell corner_;
    int stride_;
    /// For each block of cells, the king's moves to a block with a wall or the grid's edge in it.
    /// A border of zeros lies all around.
    std::vector<std::uint16_t> reaches_;
};

}  // namespace rayreel
