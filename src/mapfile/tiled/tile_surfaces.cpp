#include "mapfile/tiled/tile_surfaces.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/errors.hpp"
#include "mapfile/tiled/tile_data.hpp"

namespace rayreel {

namespace {

/// Even steps through a loop in which every tile's animation comes round.
struct Beat {
    std::int64_t steps = 1;
    /// In milliseconds.
    std::int64_t period = 0;
};

/// Exact, unless that would take more than a minute or too many steps.
Beat beat_of(const std::vector<Stamp>& stamps) {
    constexpr std::int64_t kMostSteps = 6'000;
    constexpr std::int64_t kMinute = 60'000;
    std::int64_t step = 0;
    std::int64_t period = 1;
    std::int64_t longest = 0;
    for (const Stamp& stamp : stamps) {
        const auto& frames = stamp.tile->frames;
        if (frames.size() == 1) continue;
        for (const Tile::Frame& frame : frames) step = std::gcd(step, frame.end);
        const std::int64_t length = frames.back().end;
        longest = std::max(longest, length);
        if (period <= kMinute) period = length > kMinute ? length : std::lcm(period, length);
    }
    if (step == 0) return {};
    if (std::max(period, longest) > kMinute)
        period = longest * std::max<std::int64_t>(kMinute / longest, 1);
    return {std::min(period / step, kMostSteps), period};
}

const Tile::Frame* frame_at(const Tile& tile, std::int64_t time) {
    if (tile.frames.size() == 1) return tile.frames.data();
    return &*std::ranges::upper_bound(tile.frames, time % tile.frames.back().end, {},
                                      &Tile::Frame::end);
}

/// (x, y) counts from the corner of the stamp's box. Channel 3 is the opacity.
Rgb stamp_texel(const Stamp& stamp, const Tile::Picture& picture, int x, int y) {
    double u = (x + 0.5) / stamp.box.width;
    double v = (y + 0.5) / stamp.box.height;
    // Tiled swaps the axes first, so that is undone last.
    if ((stamp.flips & kFlipsX) != 0) u = 1 - u;
    if ((stamp.flips & kFlipsY) != 0) v = 1 - v;
    if ((stamp.flips & kSwapsAxes) != 0) std::swap(u, v);
    const int column = picture.box.x + static_cast<int>(u * picture.box.width);
    const int row = picture.box.y + static_cast<int>(v * picture.box.height);
    const Image& image = *picture.image;
    const Rgb colour = image.at(column, row);
    if (colour == picture.key) return {};
    const int opacity = image.opacity_at(column, row);
    return Rgb::from_channels<4>(
        [&](int c) { return ((c == 3 ? opacity : colour[c]) * stamp.tint[c] + 127) / 255; });
}

Rgb laid_over(Rgb top, Rgb under) {
    if (top[3] == 0) return under;
    if (top[3] == 255) return top;
    const int above = top[3] * 255;
    const int below = under[3] * (255 - top[3]);
    const int both = above + below;
    return Rgb::from_channels<4>([&](int c) {
        return c == 3 ? (both + 127) / 255 : (top[c] * above + under[c] * below + both / 2) / both;
    });
}

Rgb mean_of_opaque(const std::vector<Rgb>& texels) {
    std::array<std::int64_t, 4> sums{0, 0, 0, 1};
    for (const Rgb texel : texels) {
        for (int c = 0; c < 4; ++c) sums[c] += std::int64_t{texel[3]} * (c == 3 ? 1 : texel[c]);
    }
    return Rgb::from_channels<3>([&](int c) { return (sums[c] + sums[3] / 2) / sums[3]; });
}

}  // namespace

SurfaceId TileSurfaces::id_of(const Collage& collage) {
    if (const auto known = ids_.find(collage); known != ids_.end()) return known->second;
    const Beat beat = beat_of(collage.stamps);
    spend(4 * beat.steps * std::ssize(collage.stamps));
    Surface surface{.size = {1, 1}};
    for (const Stamp& stamp : collage.stamps)
        surface.name += (surface.name.empty() ? "" : " + ") + stamp.tile->place;
    if (beat.steps > 1)
        surface.fps = 1000 * static_cast<double>(beat.steps) / static_cast<double>(beat.period);
    std::map<Frames, std::shared_ptr<const Texture>> drawn;
    for (std::int64_t step = 0; step < beat.steps; ++step) {
        const std::int64_t time =
            beat.period / beat.steps * step + beat.period % beat.steps * step / beat.steps;
        Frames frames;
        for (const Stamp& stamp : collage.stamps) frames.push_back(frame_at(*stamp.tile, time));
        auto& picture = drawn[frames];
        if (!picture) picture = draw(collage, frames);
        surface.pictures.push_back(picture);
    }
    if (collage.use == Texture::Use::kSurface) surface.colour = surface.pictures[0]->mean();
    return ids_[collage] = builder_.add_surface(std::move(surface));
}

std::shared_ptr<const Texture> TileSurfaces::draw(const Collage& collage, const Frames& frames) {
    const int width = collage.width;
    const int height = collage.height;
    // Even the smallest texture takes memory.
    spend(std::max(width * height, 256) * std::ssize(frames));
    std::vector<Rgb> texels(width * height);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Stamp& stamp = collage.stamps[i];
        const Box& box = stamp.box;
        for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, height); ++y) {
            for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, width); ++x) {
                Rgb& texel = texels[y * width + x];
                texel =
                    laid_over(stamp_texel(stamp, frames[i]->picture, x - box.x, y - box.y), texel);
            }
        }
    }
    if (collage.use == Texture::Use::kSurface) {
        const Rgb ground =
            Rgb::from_bits(background_.value_or(mean_of_opaque(texels)).bits | 0xff000000);
        for (Rgb& texel : texels) texel = laid_over(texel, ground);
    }
    Image image;
    image.reshape({width, height, 4});
    std::memcpy(image.pixels.data(), texels.data(), image.pixels.size());
    return std::make_shared<const Texture>(image, collage.use);
}

void TileSurfaces::spend(std::int64_t texels) {
    constexpr std::int64_t kMost = 128'000'000;
    texels_ += texels;
    if (texels_ <= kMost) return;
    throw InputError(
        "the distinct stacks of tiles have more texels than the limit of {}; use fewer layers, or "
        "set map.tilesets to false",
        kMost);
}

}  // namespace rayreel
