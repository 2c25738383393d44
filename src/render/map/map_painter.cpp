#include "render/map/map_painter.hpp"

#include <algorithm>

#include "base/maths.hpp"
#include "base/vectorised.hpp"
#include "render/lens.hpp"

namespace rayreel {

namespace {

constexpr Rgb kLight{255, 214, 102};
constexpr Rgb kSprite{110, 220, 130};
/// Between the rays that are drawn as lines.
constexpr int kGaps = 10;

/// The picture's own rays may be few, and stop short of its right edge. These follow the size of
/// the map's box, and rays 1 and `count` - 1 lie on the edges of the view.
RayFan fan_for_map(const Camera& camera, const Map& map, Box box) {
    const double wanted =
        std::max(box.width, box.height) * std::max(maths::slope(camera.fov / 2), 1.0);
    const int gaps = kGaps * static_cast<int>(std::clamp(wanted / kGaps, 10.0, 2000.0));
    RayFan fan = fan_of(camera, map, gaps + 2);
    fan.plane = fan.plane * (1.0 * fan.count / gaps);
    return fan;
}

}  // namespace

void MapPainter::paint(const Stage& stage, const Shot& shot) {
    box_ = stage.viewport.map_box();
    if (box_.width == 0 || box_.height == 0) return;
    if (const std::uint64_t digest = stage.digest(); plan_stage_ != digest) {
        plan_ = FloorPlan(stage);
        plan_stage_ = digest;
    }
    raster_ = plan_.raster;
    paint_doors(shot.world);
    canvas_.open(raster_);
    fan_ = fan_for_map(shot.camera, *stage.map, box_);
    find_walls(stage, shot);
    paint_fan();
    for (const SpritePose& sprite : shot.sprites) {
        const Vec2 place = plan_.pixel_at(sprite.position);
        canvas_.line({place, place}, 5 * plan_.stroke, {plan_.accent(kSprite)});
    }
    paint_camera();
}

/// A door is filled when shut, and fades to its outline as it opens.
void MapPainter::paint_doors(const WorldState& world) {
    const Rgb colour = plan_.accent(FloorPlan::kDoor);
    for (const auto& [x, y, door, share] : plan_.door_pixels) {
        Rgb& pixel = raster_.row(y)[x];
        pixel.bits =
            mixed(pixel.bits, colour.bits, nearest(256 * share * (1 - world.open_share(door))));
    }
}

void MapPainter::find_walls(const Stage& stage, const Shot& shot) {
    // Two rows that are so narrow that they show only what is level with the eye.
    const Projection slit{2, 1, 1e15, projection_of(stage, shot.camera).eye};
    Trace& trace = tracer_.trace(stage, shot, fan_, slit);
    trace.list_bands();
    walls_.assign(fan_.count, {0, 0, kEndless});
    for (int ray = 0; ray < fan_.count; ++ray) {
        for (const Band& band : trace.column(ray)) {
            if (trace.patches[band.patch].kind == Patch::Kind::kWall &&
                band.depth < walls_[ray].depth)
                walls_[ray] = band;
        }
    }
}

void MapPainter::lay_over(int y, Rgb* pixels) const {
    if (box_.width > 0 && y >= box_.y && y < box_.y + box_.height)
        std::copy_n(raster_.row(y - box_.y), box_.width, pixels + box_.x);
}

Vec2 MapPainter::end_of_ray(int ray) const {
    const Vec2 eye = plan_.pixel_at(fan_.origin);
    const Segment to_depth_1{eye, eye + plan_.step_along(fan_.ray(ray))};
    const auto shown = canvas_.bounds().clip(to_depth_1, {0, walls_[ray].depth});
    return canvas_.bounds().nearest_to(shown ? to_depth_1.at(std::min(shown->to, 1e12)) : eye);
}

void MapPainter::paint_fan() {
    const Vec2 eye = canvas_.bounds().nearest_to(plan_.pixel_at(fan_.origin));
    outline_.assign(1, eye);
    for (int ray = 1; ray < fan_.count; ++ray) {
        // Along a wall the outline is straight. Rays that leave the view may go round its corner.
        const std::uint32_t patch = walls_[ray].patch;
        const bool is_inner = ray > 1 && ray + 1 < fan_.count && patch == walls_[ray - 1].patch &&
                              patch == walls_[ray + 1].patch;
        if (patch == 0 || !is_inner) outline_.push_back(end_of_ray(ray));
    }
    const Rgb light = plan_.accent(kLight);
    canvas_.fill(outline_, {light, 0.22});

    for (int i = 0; i <= kGaps; ++i) {
        const bool is_edge = i == 0 || i == kGaps;
        canvas_.line({eye, end_of_ray(1 + i * (fan_.count - 2) / kGaps)},
                     is_edge ? plan_.stroke : std::max(plan_.stroke / 2, 1.0),
                     {light, is_edge ? 0.9 : 0.3});
    }
}

void MapPainter::paint_camera() {
    const Vec2 eye = plan_.pixel_at(fan_.origin);
    const double stroke = plan_.stroke;
    const Paint white{Rgb::gray(255)};
    canvas_.line({eye, eye}, 11 * stroke, {Rgb::gray(0)});
    canvas_.line({eye, eye + plan_.step_along(fan_.forward) * (12 * stroke / plan_.scale)},
                 2 * stroke, white);
    canvas_.line({eye, eye}, 8 * stroke, white);
}

}  // namespace rayreel
