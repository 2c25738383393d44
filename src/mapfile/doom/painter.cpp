#include "mapfile/doom/painter.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "codec/png_chunks.hpp"

namespace rayreel::doom {
namespace {

void refuse_png(const Lump& lump) {
    if (png::is_meant_as_png(lump.bytes))
        throw InputError("{} is a PNG; only pictures in Doom's format are supported", lump.name);
}

void check_sides(std::string_view name, int width, int height) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::kTextureSide) {
        throw InputError("{} is {} × {} texels; a side must be from 1 to {}", name, width, height,
                         limits::kTextureSide);
    }
}

}  // namespace

Box box_of(const Lump& picture) {
    refuse_png(picture);
    const Box box{-picture.i16(4), -picture.i16(6), picture.u16(0), picture.u16(2)};
    check_sides(picture.name, box.width, box.height);
    return box;
}

Painter::Painter(const Lump& palette) {
    for (std::size_t i = 0; i < colours_.size(); ++i) {
        const ByteView colour = palette.part(3 * i, 3);
        colours_[i] = Rgb(colour[0], colour[1], colour[2]).bits | 0xff000000;
    }
}

void Painter::spend(std::size_t texels) {
    spent_ += texels;
    if (spent_ > limits::kLevelTexels) {
        throw InputError("the level's pictures and their patches pass the limit of {} texels",
                         limits::kLevelTexels);
    }
}

Image Painter::canvas(std::string_view name, int width, int height) {
    check_sides(name, width, height);
    // Even the least picture has its mip levels to keep.
    spend(std::max(width * height, 256));
    const ImageFormat format{width, height, 4};
    return {format, Bytes(format.bytes())};
}

void Painter::draw(const Lump& picture, int left, int top, Image& canvas) {
    const int width = box_of(picture).width;
    spend(width);
    for (int x = std::max(left, 0); x < std::min(left + width, canvas.format.width); ++x)
        draw_column(picture, picture.u32(8 + 4 * (x - left)), x, top, canvas);
}

void Painter::draw_column(const Lump& picture, std::size_t post, int x, int top, Image& canvas) {
    constexpr int kLastPost = 255;
    for (int row = -1; picture.u8(post) != kLastPost && top + row < canvas.format.height;) {
        // In a tall patch, a start that is not below the last one counts from there.
        const int start = picture.u8(post);
        row = start <= row ? row + start : start;
        const ByteView texels = picture.part(post + 3, picture.u8(post + 1));
        spend(texels.size() + 1);
        const int first = top + row;
        const int end = std::min<int>(first + std::ssize(texels), canvas.format.height);
        for (int y = std::max(first, 0); y < end; ++y)
            std::memcpy(canvas.pixel(x, y), &colours_[texels[y - first]], 4);
        post += texels.size() + 4;
    }
}

Image Painter::flat(const Lump& lump) {
    constexpr int kSide = 64;
    refuse_png(lump);
    Image image = canvas(lump.name, kSide, kSide);
    std::uint8_t* pixel = image.pixels.data();
    for (const std::uint8_t texel : lump.part(0, kSide * kSide))
        std::memcpy(std::exchange(pixel, pixel + 4), &colours_[texel], 4);
    return image;
}

}  // namespace rayreel::doom
