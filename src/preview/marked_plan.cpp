#include "preview/marked_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "image/canvas.hpp"
#include "render/map/floor_plan.hpp"
#include "report/label.hpp"

namespace rayreel {

namespace {

constexpr Rgb kWhite = Rgb::gray(255);
constexpr Rgb kAxisInk = Rgb::gray(190);
constexpr Rgb kTickInk(0x9c, 0xd4, 0xff);
constexpr Rgb kSpriteInk(0x70, 0xd0, 0x70);
constexpr Rgb kLabelGround = FloorPlan::kBeyond;

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
double round_step(double least) {
    for (double power = 1e-6;; power *= 10) {
        for (const double step : {power, 2 * power, 5 * power}) {
            if (step >= least * (1 - 1e-9)) return step;
        }
    }
}

/// The surroundings of a way that would be lost on the whole map.
std::optional<Bounds> close_up(const Stage& stage) {
    const auto span = [](const Bounds& bounds) {
        return std::max(bounds.size().x, bounds.size().y);
    };
    Bounds way;
    for (const Vec2 place : stage.trail.points()) way.include(place);
    const Bounds around = way.padded(std::max(span(way) / 4, 4 * stage.map->wall_height()));
    if (span(way) == 0 || 2 * span(around) > span(stage.map->bounds())) return std::nullopt;
    return around;
}

FloorPlan plan_of(const Scene& scene, Box box) {
    Stage stage = scene.stage;
    stage.viewport = {.width = box.width, .height = box.height, .view = View::kMap};
    stage.trail = MapTrail(places_visited(scene.motion));
    // A plan shows no fog, but any colour on the stage keeps the trail blue.
    stage.fog = kTickInk;
    return FloorPlan(stage, close_up(stage));
}

class PlanMarker {
public:
    PlanMarker(const Scene& scene, Image& sheet, Box box)
        : motion_(scene.motion), sheet_(sheet), box_(box), plan_(plan_of(scene, box)) {
        canvas_.open(plan_.raster);
    }

    void draw(const Findings& findings) {
        for (const auto& door : plan_.door_pixels) {
            if (door.share > 0.25) plan_.raster.row(door.y)[door.x] = FloorPlan::kDoor;
        }
        rule(&Vec2::x);
        rule(&Vec2::y);
        const Shot first = motion_.shot(0);
        for (const SpritePose& sprite : first.sprites) disc(sprite.position, 7, kSpriteInk);
        for (const CollisionRun& run : findings.collisions) mark(run);
        // Labels that come first get the room.
        for (const bool is_suspect : {true, false}) {
            for (const NumberedPoint& point : findings.points) {
                if (point.is_suspect == is_suspect) mark(point);
            }
        }
        mark_ticks();
        for (int y = 0; y < box_.height; ++y) {
            for (int x = 0; x < box_.width; ++x)
                sheet_.set(box_.x + x, box_.y + y, plan_.raster.row(y)[x]);
        }
        for (const Tag& tag : tags_) {
            sheet_.fill(tag.box, tag.ground);
            draw_label(sheet_, {tag.box.x + 2, tag.box.y, tag.box.width, tag.box.height}, tag.text,
                       tag.scale, tag.ink);
        }
    }

private:
    struct Tag {
        std::string text;
        int scale = 1;
        Rgb ink;
        Rgb ground = kLabelGround;
        Box box;
    };

    /// Lines across the plan at round values of one coordinate.
    void rule(double Vec2::* axis) {
        constexpr double kLeastGap = 45;
        const bool is_x = axis == &Vec2::x;
        const Vec2 size = canvas_.bounds().high;
        const double step = round_step(kLeastGap / plan_.scale);
        const auto [low, high] =
            std::minmax({plan_.point_at({}).*axis, plan_.point_at(size).*axis});
        for (auto i = static_cast<std::int64_t>(std::ceil(low / step)); i * step < high; ++i) {
            const double value = i * step;
            Segment line{{}, size};
            const double pixel = plan_.pixel_at({value, value}).*axis;
            line.start.*axis = line.end.*axis = pixel;
            canvas_.line(line, 1, {kWhite, 0.13});
            const std::string text = fmt::format("{:.7g}", value);
            const int width = label_width(text, 1);
            const int at = static_cast<int>(pixel);
            draw_label(
                sheet_,
                is_x ? Box{box_.x + at - width / 2, box_.y - 16, width, kLabelHeight}
                     : Box{std::max(box_.x - width - 5, 0), box_.y + at - 7, width, kLabelHeight},
                text, 1, kAxisInk);
        }
        draw_label(sheet_,
                   is_x ? Box{box_.x + box_.width + 6, box_.y - 16, 12, kLabelHeight}
                        : Box{box_.x - 12, box_.y + box_.height + 4, 12, kLabelHeight},
                   is_x ? "x" : "y", 1, kWhite);
    }

    void disc(Vec2 place, double width, Rgb colour) {
        const Vec2 pixel = plan_.pixel_at(place);
        canvas_.line({pixel, pixel}, width, {colour});
    }

    void mark(const CollisionRun& run) {
        for (const Vec2 place : run.places) disc(place, 6, kCollisionInk);
        const Vec2 pixel = plan_.pixel_at(run.places.front());
        for (const auto& [width, colour] : {std::pair(7, kWhite), std::pair(4, kCollisionInk)}) {
            for (const Vec2 arm : {Vec2{9, 9}, Vec2{9, -9}})
                canvas_.line({pixel - arm, pixel + arm}, width, {colour});
        }
        crosses_.push_back(box_near(pixel - Vec2{10, 10}, 20, 20));
    }

    void mark(const NumberedPoint& point) {
        const Rgb colour = point.is_suspect ? kCollisionInk : kWhite;
        disc(point.at.position, 13, kLabelGround);
        disc(point.at.position, 9, colour);
        add_tag({point.name, 2, point.is_suspect ? kWhite : kLabelGround, colour},
                point.at.position);
    }

    void mark_ticks() {
        constexpr int kMostTicks = 16;
        const double seconds = (motion_.frames - 1) / motion_.fps;
        const double step = round_step(std::max(seconds / kMostTicks, 1 / motion_.fps));
        std::optional<Vec2> last;
        for (int tick = 0; tick * step <= seconds * (1 + 1e-9); ++tick) {
            const auto frame = static_cast<int>(std::lround(tick * step * motion_.fps));
            const Vec2 place = motion_.shot(frame).camera.position;
            if (std::exchange(last, place) == place) continue;
            disc(place, 5, kTickInk);
            add_tag({fmt::format("{:g} s", tick * step), 1, kTickInk}, place);
        }
    }

    Box box_near(Vec2 corner, int width, int height) const {
        return {box_.x + static_cast<int>(std::clamp<double>(corner.x, 0, box_.width - width)),
                box_.y + static_cast<int>(std::clamp<double>(corner.y, 0, box_.height - height)),
                width, height};
    }

    /// At a corner of `place` that is free, if there is one.
    void add_tag(Tag tag, Vec2 place) {
        constexpr double kGap = 6;
        const int width = label_width(tag.text, tag.scale) + 3;
        const int height = kLabelHeight * tag.scale;
        const auto overlaps = [&](const Box& other) {
            return tag.box.x < other.x + other.width && other.x < tag.box.x + width &&
                   tag.box.y < other.y + other.height && other.y < tag.box.y + height;
        };
        for (const double y : {-kGap - height, kGap}) {
            for (const double x : {kGap, -kGap - width}) {
                tag.box = box_near(plan_.pixel_at(place) + Vec2{x, y}, width, height);
                const bool is_tick = tag.scale == 1;
                if (std::ranges::any_of(tags_, overlaps, &Tag::box) ||
                    (is_tick && std::ranges::any_of(crosses_, overlaps)))
                    continue;
                tags_.push_back(std::move(tag));
                return;
            }
        }
    }

    const Motion& motion_;
    Image& sheet_;
    Box box_;
    FloorPlan plan_;
    Canvas canvas_;
    std::vector<Tag> tags_;
    /// Ticks leave these in view.
    std::vector<Box> crosses_;
};

}  // namespace

void draw_marked_plan(const Scene& scene, const Findings& findings, Image& sheet, Box box) {
    PlanMarker(scene, sheet, box).draw(findings);
}

}  // namespace rayreel
