#include "render/flat_painter.hpp"

#include "render/blend.hpp"
#include "render/plane_row.hpp"

namespace rayreel {

namespace {

/// Ceiling, blended edge, wall, blended edge, floor.
constexpr int kMostRuns = 5;

/// The colours of each ray's column.
struct Columns {
    Rgb ceiling;
    Rgb floor;
    Rgb* walls;
    Rgb* upper_edges;
    Rgb* lower_edges;
};

template <int kChannels>
[[gnu::always_inline]] inline void shade_with(const Trace& trace, Columns columns) {
    const Lighting lighting = trace.lighting;
    const Span* const spans = trace.spans.data();
    const Light* const lights = trace.lights.data();
    const int count = trace.fan.count;

    for (int ray = 0; ray < count; ++ray) {
        const int top = spans[ray].top;
        const int bottom = spans[ray].bottom;
        const Rgb wall = lighting.shade<kChannels>(columns.walls[ray], lights[ray]);
        const auto blended = [&](int edge) {
            return blend_row<kChannels>(edge >> kEdgeBits, top, bottom, columns.ceiling, wall,
                                        columns.floor);
        };
        columns.walls[ray].bits = wall.bits;
        columns.upper_edges[ray].bits = blended(top).bits;
        columns.lower_edges[ray].bits = blended(bottom).bits;
    }
}

/// Lights the walls' own colours, and blends their edges.
RAYREEL_VECTORISED void shade(const Trace& trace, int channels, Columns columns) {
    if (channels == 1) {
        shade_with<1>(trace, columns);
    } else {
        shade_with<3>(trace, columns);
    }
}

/// Writes the runs of one ray's column at `out`, and returns their end.
inline Run* write_column(Span span, const Columns& columns, int ray, int height, Run* out) {
    const int upper_edge = span.top >> kEdgeBits;
    const int lower_edge = span.bottom >> kEdgeBits;
    if (upper_edge > 0) *out++ = {0, columns.ceiling};
    if (upper_edge < lower_edge) *out++ = {upper_edge, columns.upper_edges[ray]};
    if (upper_edge + 1 < lower_edge) *out++ = {upper_edge + 1, columns.walls[ray]};
    if (lower_edge < height) *out++ = {lower_edge, columns.lower_edges[ray]};
    if (lower_edge + 1 < height) *out++ = {lower_edge + 1, columns.floor};

    return out;
}

}  // namespace

bool FlatPainter::can_paint(const Stage& stage, const Trace& trace) {
    return !stage.has_textured_planes() &&
           std::ranges::none_of(trace.hits.faces, [&](const Face& face) {
               return stage.map->surfaces()[face.surface].is_textured();
           });
}

/// Makes the backdrop from the lit ceiling and floor, and blends the edges again with those.
void FlatPainter::shade_planes(const Stage& stage, const Trace& trace, std::vector<Rgb>& backdrop) {
    const auto colour_of = [&](Plane plane, int row) {
        return PlaneRow(stage, trace, plane, row).plain();
    };
    const int height = stage.viewport.height;
    // The row that the horizon crosses holds the floor's colour; it is never clear.
    const int horizon = trace.horizon_edge >> kEdgeBits;
    const Rgb last_ceiling = colour_of(Plane::kCeiling, horizon);
    backdrop.resize(height + 1);
    for (int row = 0; row <= height; ++row)
        backdrop[row] = colour_of(row < horizon ? Plane::kCeiling : Plane::kFloor, row);

    for (int ray = 0; ray < trace.fan.count; ++ray) {
        const Span span = trace.spans[ray];
        const auto blended = [&](int row) {
            return blend_row<3>(row, span.top, span.bottom,
                                row < horizon ? backdrop[row] : last_ceiling, walls_[ray],
                                backdrop[row]);
        };
        upper_edges_[ray] = blended(span.top >> kEdgeBits);
        lower_edges_[ray] = blended(span.bottom >> kEdgeBits);
    }
    backdrop.pop_back();
}

void FlatPainter::paint(const Stage& stage, const Trace& trace, RunImage& image) {
    const int rays = trace.fan.count;
    for (auto* colours : {&walls_, &upper_edges_, &lower_edges_}) colours->resize(rays);
    trace.hits.for_each_stretch([&](const Face& face, int first, int end) {
        std::fill(&walls_[first], walls_.data() + end,
                  stage.colour_of(stage.map->surfaces()[face.surface]));
    });
    image.format = stage.format();
    image.format.width = stage.viewport.perspective_width();
    image.strip_width = stage.viewport.column_width;
    Columns columns{stage.colour_of(stage.ceiling), stage.colour_of(stage.floor), walls_.data(),
                    upper_edges_.data(), lower_edges_.data()};
    shade(trace, image.format.channels, columns);
    image.backdrop.clear();
    if (stage.fog_planes) {
        shade_planes(stage, trace, image.backdrop);
        columns.ceiling = columns.floor = kClear;
    }

    image.runs.resize(kMostRuns * rays);
    image.strip_ends.resize(rays);
    Run* const start = image.runs.data();
    Run* out = start;
    for (int ray = 0, height = image.format.height; ray < rays; ++ray) {
        out = write_column(trace.spans[ray], columns, ray, height, out);
        image.strip_ends[ray] = out - start;
    }
    if (stage.viewport.samples > 1) average_strips(image, stage.viewport.samples, spare_runs_);
}

}  // namespace rayreel
