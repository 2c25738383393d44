#include "world/open_squares.hpp"

#include <algorithm>

namespace rayreel {

OpenSquares::OpenSquares(const Grid& grid)
    : corner_(grid.corner),
      stride_(grid.width / kBlock + 2),
      reaches_(stride_ * (grid.height / kBlock + 2)) {
    const auto is_clear = [&](int x, int y) {
        for (int row = y * kBlock; row < (y + 1) * kBlock; ++row) {
            const auto* const cells = &grid.cells[row * grid.width + x * kBlock];
            if (std::count(cells, cells + kBlock, kNoWall) != kBlock) return false;
        }
        return true;
    };
    std::vector<int> clear;
    for (int y = 0; y < grid.height / kBlock; ++y) {
        for (int x = 0; x < grid.width / kBlock; ++x) {
            if (is_clear(x, y)) clear.push_back(index_of(x, y));
        }
    }

    // Distances spread down from the neighbours before a block, then up from those after it.
    const auto beyond_neighbours = [&](int block, int way) {
        const auto* const line = &reaches_[block + way * stride_];
        return 1 + std::min({line[-1], line[0], line[1], reaches_[block + way]});
    };
    for (const int block : clear) reaches_[block] = beyond_neighbours(block, -1);
    std::ranges::reverse(clear);
    for (const int block : clear) {
        reaches_[block] = std::min<int>(reaches_[block], beyond_neighbours(block, 1));
    }
}

}  // namespace rayreel
