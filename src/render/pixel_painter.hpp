#pragma once

#include <vector>

#include "image/image.hpp"
#include "render/stage.hpp"
#include "render/texel_columns.hpp"
#include "render/trace.hpp"

namespace rayreel {

/// Turns spans into rows of pixels, for textures and shaded planes. Holds scratch memory.
class PixelPainter {
public:
    /// Writes a colour for each strip. Rows come in order, from 0.
    void paint_row(const Stage& stage, const Trace& trace, int row, Rgb* strips);

private:
    /// Neighbouring rays, and the rows in which all of them see the same kind of thing.
    struct Block {
        int ceiling_end;
        int wall_start;
        int wall_end;
        int floor_start;

        /// A bit for each of ceiling, wall and floor that shows in `row`.
        int parts_in(int row) const;
    };

    void prepare_walls(const Stage& stage, const Trace& trace, int row);
    void prepare_blocks(const Trace& trace);
    void paint_line(const Stage& stage, const Trace& trace, int row, Rgb* line);

    TexelColumns walls_;
    std::vector<Block> blocks_;
    // A colour for each ray.
    std::vector<Rgb> line_;
    std::vector<Rgb> ceiling_line_;
    std::vector<Rgb> floor_line_;
};

}  // namespace rayreel
