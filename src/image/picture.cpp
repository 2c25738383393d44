#include "image/picture.hpp"

#include "image/raster.hpp"
#include "image/strips.hpp"

namespace rayreel {

Picture Picture::of(const RunImage& runs) {
    const auto for_each_row = [&runs](const RowVisitor& visit) {
        RunRows rows(runs);
        Raster pair;
        pair.reshape(static_cast<int>(runs.strip_ends.size()), 2);
        pair.clear_row(1);
        for (int y = 0; y < runs.format.height; ++y) {
            rows.paint_next(pair.row(y % 2));
            visit({y, pair.row(y % 2), pair.row(1 - y % 2)});
        }
    };
    return {runs.format, runs.strip_width, for_each_row, &runs};
}

Picture Picture::of(const Image& image) {
    const auto for_each_row = [&image](const RowVisitor& visit) {
        Raster pair;
        pair.reshape(image.format.width, 2);
        pair.clear_row(1);
        for (int y = 0; y < image.format.height; ++y) {
            unpack_row(image, y, pair.row(y % 2));
            visit({y, pair.row(y % 2), pair.row(1 - y % 2)});
        }
    };
    return {image.format, 1, for_each_row};
}

const Image& Picture::paint(Image& image) const {
    image.reshape(format);
    for_each_row(
        [&](const StripRow& row) { paint_strips(row.colours, strip_width, image, row.y); });
    return image;
}

}  // namespace rayreel
