#include "render/texel_tiles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace rayreel {
namespace {

/// The mean of a pixel's box over texels whose red is 3 times their index.
double box_mean(const TexelColumn& column, int row) {
    const double place =
        std::clamp<double>(column.start + row * column.step, column.first, column.last);
    const double size = 256 / column.sharpness;
    const double lower = std::clamp((place - std::floor(place) - 0.5) / size + 0.5, 0.0, 1.0);
    return 3 * (column.offset + std::floor(place) + lower);
}

TEST(TexelTiles, APixelIsTheMeanOfItsBoxInTheColumnThatWasLastPut) {
    constexpr int kPlaces = 41;
    std::vector<Rgb> texels(80 + TexelTiles::kSpare);
    for (int i = 0; i < 80; ++i) texels[i] = Rgb(3 * i, 0, 0);
    std::mt19937 chance(1);
    const auto any_column = [&] {
        // Steps over 1 spread a tile's rows over more texels than a vector holds.
        const float step = static_cast<float>(1 + chance() % 24) / 16;
        return TexelColumn{static_cast<float>(chance() % 400) / 16 - 10,
                           step,
                           256 / std::min(step, 1.0F),
                           2,
                           60,
                           static_cast<int>(chance() % 16)};
    };
    TexelTiles tiles;
    tiles.clear(kPlaces);
    std::vector<TexelColumn> columns(kPlaces);
    for (int place = 0; place < kPlaces; ++place) tiles.put(place, columns[place] = any_column());
    std::vector<Rgb> line(kPlaces + TexelTiles::kSide);
    for (int row = 0; row < 70; ++row) {
        const int first = static_cast<int>(chance() % kPlaces);
        tiles.sample(texels.data(), row, first, kPlaces, line.data());
        const int changed = static_cast<int>(chance() % kPlaces);
        line[changed] = tiles.put(texels.data(), changed, columns[changed] = any_column(), row);
        for (int place = first; place < kPlaces; ++place)
            ASSERT_NEAR(line[place][0], box_mean(columns[place], row), 0.52) << row << ' ' << place;
    }
}

}  // namespace
}  // namespace rayreel
