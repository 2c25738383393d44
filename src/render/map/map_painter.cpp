#include "render/map/map_painter.hpp"

#include <algorithm>
#include <cstring>

#include "render/trace.hpp"

namespace rayreel {

namespace {

constexpr Rgb kLight{255, 214, 102};
constexpr Rgb kSprite{110, 220, 130};
/// Between the rays that are drawn as lines.
constexpr int kGaps = 10;

/// The picture's own rays may be few, and stop short of its right edge. These follow the size of
/// the map's box, and rays 1 and `count` - 1 lie on the edges of the view.
RayFan fan_for_map(const Camera& camera, Box box) {
    const double wanted =
        std::max(box.width, box.height) * std::max(half_view_width(camera.fov), 1.0);
    const int gaps = kGaps * static_cast<int>(std::clamp(wanted / kGaps, 10.0, 2000.0));
    RayFan fan = fan_of(camera, gaps + 2);
    fan.plane = fan.plane * (1.0 * fan.count / gaps);
    return fan;
}

}  // namespace

void MapPainter::paint(const Stage& stage, const Shot& shot, Image& image) {
    const Box box = stage.viewport.map_box();
    if (box.width == 0 || box.height == 0) return;
    if (const std::uint64_t digest = stage.digest(); backdrop_stage_ != digest) {
        backdrop_ = MapBackdrop(stage);
        backdrop_stage_ = digest;
    }
    for (int y = 0; y < box.height; ++y) {
        std::memcpy(image.pixel(box.x, box.y + y), backdrop_.image.row(y),
                    backdrop_.image.format.row_bytes());
    }
    canvas_.open(image, box);
    fan_ = fan_for_map(shot.camera, box);
    stage.map->cast(fan_, hits_);
    paint_fan();
    for (const SpritePose& sprite : shot.sprites) {
        const Vec2 place = backdrop_.pixel_at(sprite.position);
        canvas_.line({place, place}, 5 * backdrop_.stroke, {backdrop_.accent(kSprite)});
    }
    paint_camera();
}

Vec2 MapPainter::end_of_ray(int ray) const {
    const Vec2 eye = backdrop_.pixel_at(fan_.origin);
    const Segment to_depth_1{eye, eye + fan_.ray(ray) * backdrop_.scale};
    const auto shown = canvas_.bounds().clip(to_depth_1, {0, hits_.depths[ray]});
    return canvas_.bounds().nearest_to(shown ? to_depth_1.at(std::min(shown->to, 1e12)) : eye);
}

void MapPainter::paint_fan() {
    const Vec2 eye = canvas_.bounds().nearest_to(backdrop_.pixel_at(fan_.origin));
    outline_.assign(1, eye);
    hits_.for_each_stretch([&](const Face& face, int first, int end) {
        first = std::max(first, 1);
        // Along a wall the outline is straight. Rays that leave the view may go round its corner.
        const int step = face.surface == kNoWall ? 1 : std::max(end - 1 - first, 1);
        for (int ray = first; ray < end; ray += step) outline_.push_back(end_of_ray(ray));
    });
    const Rgb light = backdrop_.accent(kLight);
    canvas_.fill(outline_, {light, 0.22});

    for (int i = 0; i <= kGaps; ++i) {
        const bool is_edge = i == 0 || i == kGaps;
        canvas_.line({eye, end_of_ray(1 + i * (fan_.count - 2) / kGaps)},
                     is_edge ? backdrop_.stroke : std::max(backdrop_.stroke / 2, 1.0),
                     {light, is_edge ? 0.9 : 0.3});
    }
}

void MapPainter::paint_camera() {
    const Vec2 eye = backdrop_.pixel_at(fan_.origin);
    const double stroke = backdrop_.stroke;
    const Paint white{Rgb::gray(255)};
    canvas_.line({eye, eye}, 11 * stroke, {Rgb::gray(0)});
    canvas_.line({eye, eye + fan_.forward * (12 * stroke)}, 2 * stroke, white);
    canvas_.line({eye, eye}, 8 * stroke, white);
}

}  // namespace rayreel
