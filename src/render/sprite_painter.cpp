#include "render/sprite_painter.hpp"

#include <algorithm>
#include <tuple>

namespace rayreel {

namespace {

RAYREEL_VECTORISED void lay_over(const Rgb* cutouts, int count, Rgb* __restrict line) {
    for (int i = 0; i < count; ++i) {
        const int clearness = 255 - cutouts[i][3];
        line[i].bits = Rgb::from_channels<3>([&](int c) {
                           return cutouts[i][c] + ((line[i][c] * clearness + 128) * 257 >> 16);
                       }).bits;
    }
}

int index_near(double place, int size) {
    return static_cast<int>(std::clamp<double>(place, 0, size));
}

/// How many rays of a strip reach as far as `depth`.
int rays_reaching(double depth, int strip, int samples, const Trace& trace) {
    return static_cast<int>(
        std::ranges::count_if(std::span(trace.hits.depths).subspan(strip * samples, samples),
                              [&](double wall) { return depth <= wall; }));
}

}  // namespace

void SpritePainter::find(const Stage& stage, const Shot& shot, const Trace& trace) {
    // Smaller sprites cover no 255th of a pixel, and dividing by their size could overflow.
    constexpr double kLeastRows = 1e-6;
    const Viewport& viewport = stage.viewport;
    const int samples = viewport.samples;
    for (std::size_t i = 0; i < shot.sprites.size(); ++i) {
        const auto [position, size, z] = shot.sprites[i];
        const double depth = trace.fan.depth_of(position);
        const double unit = trace.projection.unit(depth);
        const double rows = unit * size;
        if (depth < kLeastDepth || rows < kLeastRows) continue;
        const Texture::Level& picture = stage.sprites[i].picture_at(0)->finest();
        const double middle = trace.fan.place_of(position);
        const double strips = rows * picture.width / picture.height / viewport.column_width;
        const double left = (middle - (samples - 1) / 2.0) / samples - strips / 2;
        int end = index_near(left + strips + 1.5, viewport.strip_count());
        int first = index_near(left + 0.5, end);
        while (first < end && rays_reaching(depth, first, samples, trace) == 0) ++first;
        while (first < end && rays_reaching(depth, end - 1, samples, trace) == 0) --end;
        if (first == end) continue;
        sightings_.push_back({depth, middle, size, stage.sprites[i].picture_at(0),
                              trace.projection.bottom(unit) - rows, rows, left, strips, first,
                              end});
    }
    // What a sprite is settles a tie, and never its place in the list.
    std::ranges::sort(sightings_, std::greater(), [](const Sighting& sprite) {
        return std::tuple(sprite.depth, sprite.size, sprite.middle, sprite.texture->digest());
    });
}

void SpritePainter::paint(const Viewport& viewport, const Trace& trace, RowRange rows,
                          Raster& slab) {
    for (const Sighting& sprite : sightings_) paint_one(sprite, viewport, trace, rows, slab);
}

void SpritePainter::paint_one(const Sighting& sprite, const Viewport& viewport, const Trace& trace,
                              RowRange rows, Raster& slab) {
    const RowRange shown{std::max(index_near(sprite.top, rows.end), rows.first),
                         index_near(sprite.top + sprite.height + 1, rows.end)};
    if (shown.first >= shown.end) return;
    const Tone tone = trace.lighting.tone(trace.lighting.at(sprite.depth, 1));
    columns_.clear(viewport.height, shown);
    for (int strip = sprite.first_strip; strip < sprite.end_strip; ++strip) {
        const int seen = rays_reaching(sprite.depth, strip, viewport.samples, trace);
        if (seen == 0) {
            columns_.add_plain({});
        } else {
            columns_.add({sprite.texture, (strip - sprite.left) / sprite.width, 1 / sprite.width,
                          sprite.top, sprite.height},
                         tone.faded(256 * seen / viewport.samples));
        }
    }
    const int count = sprite.end_strip - sprite.first_strip;
    line_.resize(count);
    for (int y = shown.first; y < shown.end; ++y) {
        columns_.sample(y, 0, count, line_.data());
        lay_over(line_.data(), count, slab.row(1 + y - rows.first) + sprite.first_strip);
    }
}

}  // namespace rayreel
