#pragma once

#include <vector>

#include "image/raster.hpp"
#include "render/stage.hpp"
#include "render/texel_columns.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Lays the sprites over a finished perspective picture, farthest first. Holds scratch memory.
class SpritePainter {
public:
    void clear() { sightings_.clear(); }
    /// Adds the sprites that may be in sight.
    void find(const Stage& stage, const Shot& shot, const Trace& trace);
    bool empty() const { return sightings_.empty(); }

    /// `slab` holds `rows` from its row 1 on.
    void paint(const Viewport& viewport, const Trace& trace, RowRange rows, Raster& slab);

private:
    struct Sighting {
        double depth;
        double middle;  ///< In rays.
        double size;
        const Texture* texture;
        /// In rows and in strips.
        double top, height, left, width;
        int first_strip, end_strip;
    };

    void paint_one(const Sighting& sprite, const Viewport& viewport, const Trace& trace,
                   RowRange rows, Raster& slab);

    std::vector<Sighting> sightings_;
    TexelColumns columns_;
    std::vector<Rgb> line_;
};

}  // namespace rayreel
