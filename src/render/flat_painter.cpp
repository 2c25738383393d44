#include "render/flat_painter.hpp"

#include "render/blend.hpp"

namespace rayreel {

namespace {

/// Ceiling, blended edge, wall, blended edge, floor, and the end marker.
constexpr int kMostRuns = 6;

/// Writes the runs of one column at `out`, and returns their end.
Run* write_column(const Span& span, Rgb ceiling, Rgb wall, Rgb floor, int height, Run* out) {
    const int top = span.top;
    const int bottom = span.bottom;
    const int upper_edge = top >> kEdgeBits;
    const int lower_edge = bottom >> kEdgeBits;
    const auto blended = [&](int row) {
        return Run{row, blend_row(row, top, bottom, ceiling, wall, floor)};
    };
    if (upper_edge > 0) *out++ = {0, ceiling};
    if (upper_edge < lower_edge) *out++ = blended(upper_edge);
    if (upper_edge + 1 < lower_edge) *out++ = {upper_edge + 1, wall};
    if (lower_edge < height) *out++ = blended(lower_edge);
    if (lower_edge + 1 < height) *out++ = {lower_edge + 1, floor};
    *out++ = {height, {}};
    return out;
}

template <int kChannels>
Run* write_columns(const Stage& stage, std::span<const Span> spans, Run* out) {
    const Rgb ceiling = stage.colour_of(stage.ceiling);
    const Rgb floor = stage.colour_of(stage.floor);
    const int height = stage.viewport.height;
    for (const Span& span : spans) {
        const Rgb wall =
            span.light.on<kChannels>(stage.colour_of(stage.map->surface(span.surface)));
        out = write_column(span, ceiling, wall, floor, height, out);
    }
    return out;
}

}  // namespace

void paint_flat(const Stage& stage, std::span<const Span> spans, RunImage& image) {
    image.format = stage.format();
    image.strip_width = stage.viewport.column_width;
    image.runs.resize(kMostRuns * spans.size());
    Run* const start = image.runs.data();
    const Run* const end = image.format.channels == 1 ? write_columns<1>(stage, spans, start)
                                                      : write_columns<3>(stage, spans, start);
    image.runs.resize(end - start);
}

}  // namespace rayreel
