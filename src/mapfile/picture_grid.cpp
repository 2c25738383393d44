#include "mapfile/picture_grid.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "codec/pgm_reader.hpp"
#include "codec/png_chunks.hpp"
#include "codec/texture_file.hpp"
#include "mapfile/grid_builder.hpp"

namespace rayreel {

namespace {

constexpr Rgb kUnknownToRos = Rgb::gray(205);

Symbol symbol_of_pixel(const Image& picture, int x, int y, const Legend& legend) {
    constexpr int kHalf = 128;
    const Rgb colour = picture.at(x, y);
    const int opacity = picture.opacity_at(x, y);
    if (opacity >= kHalf && legend.is_given(Symbol::of_colour(colour)))
        return Symbol::of_colour(colour);
    // As it looks on white paper.
    const int luma = (299 * colour[0] + 587 * colour[1] + 114 * colour[2] + 500) / 1000;
    const bool is_dark = (255 - luma) * opacity >= kHalf * 255;
    return Symbol::of_ascii(is_dark ? '#' : '.');
}

/// ROS saves a map in three grays: 0 for walls, 254 for free space and 205 for the unknown.
std::vector<bool> unexplored_in(const Image& picture, bool y_is_up) {
    const auto [width, height, channels] = picture.format;
    std::vector<bool> unexplored;
    bool has_free_space = false;
    for (int row = 0; row < height; ++row) {
        for (int x = 0; x < width; ++x) {
            const Rgb colour = picture.at(x, y_is_up ? height - 1 - row : row);
            const bool is_free = colour == Rgb::gray(254) || colour == Rgb::gray(255);
            if (!is_free && colour != Rgb() && colour != kUnknownToRos) return {};
            has_free_space = has_free_space || is_free;
            unexplored.push_back(colour == kUnknownToRos);
        }
    }
    if (!has_free_space || !std::ranges::contains(unexplored, true)) return {};
    return unexplored;
}

}  // namespace

bool is_picture(ByteView file) {
    return png::is_meant_as_png(file) || is_pgm(file);
}

PictureGrid read_picture_grid(const MapSource& source) {
    if (!is_picture(source.bytes)) throw InputError("neither a PNG nor a PGM file");
    const Image picture = is_pgm(source.bytes) ? decode_pgm(source.bytes, limits::kGridSide)
                                               : decode_texture(source.bytes);
    GridBuilder builder(source.legend, source.outside);
    for (int y = 0; y < picture.format.height; ++y) {
        builder.start_row();
        for (int x = 0; x < picture.format.width; ++x)
            builder.add(symbol_of_pixel(picture, x, y, source.legend));
    }
    PictureGrid result{builder.finish()};
    result.grid.reading = name_of(MapFormat::kPicture);
    if (!source.legend.is_given(Symbol::of_colour(kUnknownToRos)))
        result.unexplored = unexplored_in(picture, source.y_is_up);
    if (!result.unexplored.empty())
        result.grid.reading += ", with #cdcdcd (unknown to a robot) as floor";
    return result;
}

}  // namespace rayreel
