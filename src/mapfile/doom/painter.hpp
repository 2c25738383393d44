#pragma once

#include <array>

#include "image/image.hpp"
#include "mapfile/doom/wad.hpp"

namespace rayreel::doom {

/// Where a picture in Doom's format lies, counted from its point of reference, with y down.
Box box_of(const Lump& picture);

/// Turns lumps into RGBA images. Throws an InputError for a damaged lump, and once a level has
/// asked for more texels than the limit.
class Painter {
public:
    explicit Painter(const Lump& palette);

    /// A clear image. `name` is for messages.
    Image canvas(std::string_view name, int width, int height);
    /// Draws a picture in Doom's format with its top left corner at a place.
    void draw(const Lump& picture, int left, int top, Image& canvas);
    Image flat(const Lump& lump);

private:
    void draw_column(const Lump& picture, std::size_t post, int x, int top, Image& canvas);
    void spend(std::size_t texels);

    std::array<std::uint32_t, 256> colours_{};
    std::size_t spent_ = 0;
};

}  // namespace rayreel::doom
