#include "render/sprite_painter.hpp"

#include <algorithm>
#include <tuple>

namespace rayreel {

namespace {

void lay_over(Rgb cutout, int left, int right, int y, Image& image) {
    const int clearness = 255 - cutout[3];
    if (clearness == 255) return;
    for (int x = left; x < right; ++x) {
        const auto over = [&, behind = image.at(x, y)](int c) {
            return cutout[c] + (behind[c] * clearness + 127) / 255;
        };
        image.set(x, y, clearness == 0 ? cutout : Rgb::from_channels<3>(over));
    }
}

}  // namespace

void SpritePainter::paint(const Stage& stage, const Shot& shot, const Trace& trace, Image& image) {
    sightings_.clear();
    for (std::size_t i = 0; i < shot.sprites.size(); ++i) {
        const auto [position, size] = shot.sprites[i];
        const double depth = trace.fan.depth_of(position);
        if (depth < kLeastDepth || size == 0) continue;
        sightings_.push_back({depth, trace.fan.place_of(position), size, stage.sprites[i].get()});
    }
    // What a sprite is settles a tie, and never its place in the list.
    std::ranges::sort(sightings_, std::greater(), [](const Sighting& sprite) {
        return std::tuple(sprite.depth, sprite.size, sprite.middle, sprite.texture->digest());
    });
    for (const Sighting& sprite : sightings_) paint_one(sprite, stage.viewport, trace, image);
}

void SpritePainter::paint_one(const Sighting& sprite, const Viewport& viewport, const Trace& trace,
                              Image& image) {
    const int samples = viewport.samples;
    const double unit = trace.projection.unit(sprite.depth);
    const double rows = unit * sprite.size;
    const double top = trace.projection.bottom(unit) - rows;
    const Texture::Level& picture = sprite.texture->finest();
    const double strips = rows * picture.width / picture.height / viewport.column_width;
    const double left = (sprite.middle - (samples - 1) / 2.0) / samples - strips / 2;
    const auto within = [](double place, int size) {
        return static_cast<int>(std::clamp<double>(place, 0, size));
    };
    const Tone tone = trace.lighting.tone(trace.lighting.at(sprite.depth, 1));

    columns_.clear(viewport.height);
    lefts_.clear();
    const int end = within(left + strips + 1.5, viewport.strip_count());
    for (int strip = within(left + 0.5, end); strip < end; ++strip) {
        const auto walls = std::span(trace.hits.depths).subspan(strip * samples, samples);
        const auto seen =
            std::ranges::count_if(walls, [&](double wall) { return sprite.depth <= wall; });
        if (seen == 0) continue;
        columns_.add({sprite.texture, (strip - left) / strips, 1 / strips, top, rows},
                     tone.faded(static_cast<int>(256 * seen / samples)));
        lefts_.push_back(strip * viewport.column_width);
    }
    if (lefts_.empty()) return;

    line_.resize(lefts_.size());
    const int width = viewport.perspective_width();
    for (int y = within(top, viewport.height), last = within(top + rows + 1, viewport.height);
         y < last; ++y) {
        columns_.sample(y, 0, static_cast<int>(line_.size()), line_.data());
        for (std::size_t i = 0; i < line_.size(); ++i) {
            lay_over(line_[i], lefts_[i], std::min(lefts_[i] + viewport.column_width, width), y,
                     image);
        }
    }
}

}  // namespace rayreel
