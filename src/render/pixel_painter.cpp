#include "render/pixel_painter.hpp"

#include <algorithm>

#include "image/strips.hpp"
#include "render/blend.hpp"
#include "render/plane_row.hpp"

namespace rayreel {

namespace {

constexpr int kBlockRays = 16;

enum Part { kCeilingPart = 1, kWallPart = 2, kFloorPart = 4 };

RAYREEL_VECTORISED void blend_line(int row, const Span* spans, const Rgb* ceiling, const Rgb* floor,
                                   int first, int end, Rgb* __restrict line) {
    for (int ray = first; ray < end; ++ray) {
        line[ray].bits = blend_row<3>(row, spans[ray].top, spans[ray].bottom, ceiling[ray],
                                      line[ray], floor[ray])
                             .bits;
    }
}

}  // namespace

void PixelPainter::prepare_walls(const Stage& stage, const Trace& trace, int row) {
    const RayFan& fan = trace.fan;
    const double spacing = fan.spacing();
    const double texture_width = stage.map->wall_height();
    // A column has about a texel for each row at most.
    constexpr int kMostTexels = 4 << 20;
    walls_.clear(stage.viewport.height, {row, row + kMostTexels / fan.count});
    for (int index = 0; index < fan.count; ++index) {
        const Face& face = trace.hits.faces[trace.hits.face_of_ray[index]];
        const Surface& surface = stage.map->surfaces()[face.surface];
        if (!surface.is_textured()) {
            walls_.add_plain(
                trace.lighting.shade<3>(stage.colour_of(surface), trace.lights[index]));
            continue;
        }
        const Vec2 ray = fan.ray(index);
        const double depth = std::max(trace.hits.depths[index], kLeastDepth);
        const double place = dot(fan.origin - face.anchor + ray * depth, right_of(-face.normal));
        const double width = depth * spacing / std::abs(dot(ray, face.normal));
        const double rows = trace.projection.unit(depth);
        walls_.add({surface.picture_at(0), place / texture_width, width / texture_width,
                    trace.projection.top(rows), rows},
                   trace.lighting.tone(trace.lights[index]));
    }
}

void PixelPainter::prepare_blocks(const Trace& trace) {
    const auto row_above = [](int edge) { return edge >> kEdgeBits; };
    const auto row_below = [](int edge) { return (edge + kWholeRow - 1) >> kEdgeBits; };
    blocks_.clear();
    for (int first = 0; first < trace.fan.count; first += kBlockRays) {
        const std::span spans(&trace.spans[first], std::min(kBlockRays, trace.fan.count - first));
        const auto tops = std::ranges::minmax(spans, {}, &Span::top);
        const auto bottoms = std::ranges::minmax(spans, {}, &Span::bottom);
        blocks_.push_back({row_below(tops.max.top), row_above(tops.min.top),
                           row_below(bottoms.max.bottom), row_above(bottoms.min.bottom)});
    }
}

int PixelPainter::Block::parts_in(int row) const {
    return (row < ceiling_end ? kCeilingPart : 0) |
           (row >= wall_start && row < wall_end ? kWallPart : 0) |
           (row >= floor_start ? kFloorPart : 0);
}

void PixelPainter::paint_line(const Stage& stage, const Trace& trace, int row, Rgb* line) {
    std::optional<PlaneRow> ceiling;
    std::optional<PlaneRow> floor;
    for (int block = 0, count = static_cast<int>(blocks_.size()); block < count;) {
        const int parts = blocks_[block].parts_in(row);
        const int first = block * kBlockRays;
        while (block < count && blocks_[block].parts_in(row) == parts) ++block;
        const int end = std::min(block * kBlockRays, trace.fan.count);

        const bool is_mixed = (parts & (parts - 1)) != 0;
        if ((parts & kWallPart) != 0) walls_.sample(row, first, end, line);
        const auto sample = [&](Plane plane, std::optional<PlaneRow>& known,
                                std::vector<Rgb>& own_line) {
            if (!known) known.emplace(stage, trace, plane, row);
            known->sample(first, end, is_mixed ? own_line.data() : line);
        };
        if ((parts & kCeilingPart) != 0) sample(Plane::kCeiling, ceiling, ceiling_line_);
        if ((parts & kFloorPart) != 0) sample(Plane::kFloor, floor, floor_line_);
        if (is_mixed)
            blend_line(row, trace.spans.data(), ceiling_line_.data(), floor_line_.data(), first,
                       end, line);
    }
}

void PixelPainter::paint_row(const Stage& stage, const Trace& trace, int row, Rgb* strips) {
    if (row == 0) {
        prepare_blocks(trace);
        for (auto* line : {&line_, &ceiling_line_, &floor_line_}) line->resize(trace.fan.count);
    }
    if (row == 0 || row == walls_.window().end) prepare_walls(stage, trace, row);
    const int samples = stage.viewport.samples;
    paint_line(stage, trace, row, samples == 1 ? strips : line_.data());
    if (samples > 1) average_neighbours(line_, samples, strips);
}

}  // namespace rayreel
