#pragma once

#include <vector>

#include "image/image.hpp"
#include "render/stage.hpp"
#include "render/texel_columns.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Lays the sprites over a finished perspective picture, farthest first. Holds scratch memory.
class SpritePainter {
public:
    void paint(const Stage& stage, const Shot& shot, const Trace& trace, Image& image);

private:
    struct Sighting {
        double depth;
        double middle;  ///< In rays.
        double size;
        const Texture* texture;
    };

    void paint_one(const Sighting& sprite, const Viewport& viewport, const Trace& trace,
                   Image& image);

    std::vector<Sighting> sightings_;
    TexelColumns columns_;
    /// For each column, the first pixel of its strip.
    std::vector<int> lefts_;
    std::vector<Rgb> line_;
};

}  // namespace rayreel
