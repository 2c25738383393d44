#pragma once

#include <cstdint>
#include <vector>

#include "render/plane_row.hpp"
#include "render/texel_columns.hpp"

namespace rayreel {

/// Turns bands into rows of pixels, for textures. Each row is painted with the bands that the last
/// one ended in, and then mended where a new band starts. Holds scratch memory.
class PixelPainter {
public:
    /// The arguments must outlive the painting.
    void start(const Stage& stage, const WorldState& state, const Trace& trace);

    /// Writes a colour for each strip to a row of a Raster. Rows come in order, from 0.
    void paint_row(int row, Rgb* strips);

private:
    struct Start {
        int ray;
        std::uint32_t band;
    };

    void list_starts();
    void prepare_columns(int row);
    void enter(int ray, std::uint32_t band);
    const PlaneRow& plane_row(std::uint32_t patch, int row);
    void paint_spans(int row, Rgb* line);
    void paint_starts(int row, Rgb* line);

    const Stage* stage_ = nullptr;
    const WorldState* state_ = nullptr;
    const Trace* trace_ = nullptr;

    /// The bands that start inside the picture, row after row, and for each row where its own end.
    std::vector<Start> starts_;
    std::vector<std::uint32_t> start_ends_;
    /// For each ray: its band, and that band's patch if it is a plane, or else 0.
    std::vector<std::uint32_t> bands_;
    std::vector<std::uint32_t> planes_;
    /// A bit for each ray whose entry in `planes_` differs from the one before.
    std::vector<std::uint64_t> span_starts_;
    /// By patch.
    std::vector<PlaneRow> plane_rows_;
    /// Walls and sky, by band, for the rows up to `prepared_end_`.
    std::vector<TexelColumn> columns_;
    TexelColumns texels_;
    int prepared_end_ = 0;
    std::vector<Rgb> line_;
};

}  // namespace rayreel
