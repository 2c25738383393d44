#pragma once

#include "image/picture.hpp"
#include "image/raster.hpp"
#include "render/cutout_painter.hpp"
#include "render/data_painter.hpp"
#include "render/flat_painter.hpp"
#include "render/map/map_painter.hpp"
#include "render/pixel_painter.hpp"
#include "render/tracer.hpp"

namespace rayreel {

/// Draws one picture at a time. It only keeps memory from one to the next, so the order of
/// pictures changes nothing. Each thread needs its own.
class Renderer {
public:
    /// The picture is valid until the next one, and for as long as `stage` is.
    Picture draw(const Stage& stage, const Shot& shot);
    Picture draw(const DataPass& pass, const Shot& shot);

private:
    void trace(const Stage& stage, const Shot& shot);
    Rgb* row_at(int y) { return slabs_.row((y + slabs_.height()) % slabs_.height()); }
    void lay_cutouts(const Stage& stage, const DataPass* pass, RowRange rows);
    void paint_rows(const Stage& stage, bool is_flat, const DataPass* pass,
                    const RowVisitor& visit);

    Tracer tracer_;
    Trace* trace_ = nullptr;
    Shot shot_;
    Cutouts cutouts_;
    FlatPainter flat_painter_;
    DataPainter data_painter_;
    PixelPainter pixel_painter_;
    CutoutPainter cutout_painter_;
    MapPainter map_painter_;
    RunImage runs_;
    /// Two slabs of a few rows, used in turn.
    Raster slabs_;
};

}  // namespace rayreel
