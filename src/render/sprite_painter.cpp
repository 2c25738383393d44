#include "render/sprite_painter.hpp"

#include <algorithm>
#include <tuple>

namespace rayreel {

namespace {

/// Lays each of `cutouts` over the strip of `row` that starts at its pixel in `lefts`.
template <int kChannels>
void lay_over(std::span<const Rgb> cutouts, const int* lefts, int strip_width, int width,
              std::uint8_t* row) {
    for (const Rgb cutout : cutouts) {
        const int left = *lefts++;
        const int clearness = 255 - cutout[3];
        if (clearness == 255) continue;
        std::uint8_t* const end = row + kChannels * std::min(left + strip_width, width);
        for (std::uint8_t* pixel = row + kChannels * left; pixel < end; pixel += kChannels) {
            if (clearness == 0) {
                std::memcpy(pixel, &cutout.bits, kChannels);
            } else {
                for (int c = 0; c < kChannels; ++c)
                    pixel[c] = cutout[c] + (pixel[c] * clearness + 127) / 255;
            }
        }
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
    // A speck shows nothing, and dividing by its size would overflow.
    constexpr double kLeastStrips = 1e-12;
    if (strips < kLeastStrips || !std::isfinite(left)) return;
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
    const auto lay = image.format.channels == 1 ? lay_over<1> : lay_over<3>;
    for (int y = within(top, viewport.height), last = within(top + rows + 1, viewport.height);
         y < last; ++y) {
        columns_.sample(y, 0, static_cast<int>(line_.size()), line_.data());
        lay(line_, lefts_.data(), viewport.column_width, width, image.row(y));
    }
}

}  // namespace rayreel
