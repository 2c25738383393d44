#include "render/cutouts.hpp"

#include <algorithm>
#include <tuple>

namespace rayreel {
namespace {

int index_near(double place, int size) {
    return static_cast<int>(bounded<double>(place, 0, size));
}

}  // namespace

void Cutouts::find(const Stage& stage, const Shot& shot, const Trace& trace) {
    stage_ = &stage;
    state_ = &shot.world;
    trace_ = &trace;
    samples_ = stage.viewport.samples;
    cutouts_.clear();
    const int strips = stage.viewport.strip_count();
    reaches_.assign(strips, 0);
    for (int ray = 0; ray < trace.fan.count; ++ray) {
        double& reach = reaches_[ray / samples_];
        for (const Band& band : trace.column(ray)) reach = at_least(reach, band.depth);
        // A roof's band has the depth of its near end, though sprites may hover over the rest.
        const Patch& top = trace.patches[trace.column(ray).front().patch];
        if (top.kind == Patch::Kind::kFloor)
            reach = at_least(reach, top.depth_in(trace.projection, -0.5));
    }
    sprites_.clear();
    for (int i = 0; i < std::ssize(shot.sprites); ++i)
        find_sprite(stage.sprites[i], shot.sprites[i]);
    for (const Prop& prop : stage.map->props()) find_prop(prop);
    // What a sprite is settles a tie, and never its place in the list.
    std::ranges::sort(sprites_, std::greater(), [&](const Cutout& cutout) {
        const Slice& slice = cutout.column.slice;
        return std::tuple(cutout.column.depth, slice.rows, slice.width / 2 - slice.place, slice.top,
                          slice.texture->digest(), cutout.column.light.gain);
    });

    hits_.clear();
    panes_left_.resize(strips);
    for (int strip = 0; strip < strips; ++strip)
        panes_left_[strip] = trace.first_panes[middle_ray(strip) + 1];
    for (const Cutout& sprite : sprites_) {
        add_panes(sprite.first_strip, sprite.end_strip, sprite.column.depth);
        cutouts_.push_back(sprite);
    }
    add_panes(0, strips, -kEndless);
}

void Cutouts::find_prop(const Prop& prop) {
    if (trace_->fan.depth_of(prop.position) < kLeastDepth) return;
    const auto count = static_cast<double>(prop.views.size());
    const double turns =
        count == 1 ? 0 : (maths::angle_of(trace_->fan.origin - prop.position) - prop.angle) / 360;
    const Prop::View& view =
        prop.views[nearest((turns - std::floor(turns)) * count) % prop.views.size()];
    const Map& map = *stage_->map;
    if (view.surface == kNoWall) return;
    const Levels room =
        prop.hangs ? map.levels_of(map.area_under(prop.position, *state_), *state_) : Levels();
    find_sprite(
        map.surfaces()[view.surface],
        {prop.position, view.height / map.wall_height(), view.z + room.ceiling - room.floor},
        view.shift);
}

void Cutouts::find_sprite(const Surface& surface, const SpritePose& pose, double shift) {
    // Smaller sprites cover no 255th of a pixel, and dividing by their size could overflow.
    constexpr double kLeastRows = 1e-6;
    const Viewport& viewport = stage_->viewport;
    const Projection& view = trace_->projection;
    const double depth = trace_->fan.depth_of(pose.position);
    const double unit = view.unit(depth);
    const double rows = unit * pose.size;
    if (depth < kLeastDepth || rows < kLeastRows) return;
    const Texture* const texture = surface.picture_at(state_->seconds);
    const double strips = rows * texture->finest().width / texture->finest().height /
                          viewport.column_width / stage_->stretch;
    const double left = (trace_->fan.place_of(pose.position) +
                         shift / (depth * trace_->fan.spacing()) - (samples_ - 1) / 2.0) /
                            samples_ -
                        strips / 2;
    int end = index_near(left + strips + 1.5, viewport.strip_count());
    int first = index_near(left + 0.5, end);
    while (first < end && reaches_[first] < depth) ++first;
    while (first < end && reaches_[end - 1] < depth) --end;
    if (first == end) return;

    const Map& map = *stage_->map;
    const Levels ground = map.levels_of(map.area_under(pose.position, *state_), *state_);
    const double foot = (ground.floor + pose.z) / map.wall_height();
    const double top = view.row(foot, unit) - rows;
    const CutoutColumn column{
        {texture, -left, strips, top, rows, false},
        trace_->lighting.at(depth, Lighting::of_sprite(surface, ground.light)),
        depth,
        0,
        view.rows * kWholeRow};
    sprites_.push_back({first,
                        end,
                        {index_near(top, view.rows), index_near(top + rows + 1, view.rows)},
                        &surface,
                        true,
                        column,
                        0,
                        map.is_open_above() ? foot : -kEndless});
}

/// Adds the see-through walls of some strips that are `beyond` a depth and not yet added.
void Cutouts::add_panes(int first_strip, int end_strip, double beyond) {
    const auto farthest = [&](int strip) -> const PaneHit* {
        const std::uint32_t left = panes_left_[strip];
        const bool is_due =
            left > trace_->first_panes[middle_ray(strip)] && trace_->panes[left - 1].depth > beyond;
        return is_due ? &trace_->panes[left - 1] : nullptr;
    };
    for (int strip = first_strip; strip < end_strip && !trace_->panes.empty(); ++strip) {
        while (const PaneHit* const start = farthest(strip)) {
            Cutout cutout{strip,
                          strip,
                          {trace_->projection.rows, 0},
                          trace_->patches[start->patch].surface,
                          false,
                          {},
                          static_cast<std::uint32_t>(hits_.size())};
            for (const PaneHit* hit = start; hit != nullptr && hit->patch == start->patch;
                 hit = ++cutout.end_strip < end_strip ? farthest(cutout.end_strip) : nullptr) {
                hits_.push_back(--panes_left_[cutout.end_strip]);
                const Interval extent = trace_->patches[hit->patch].extent;
                const Projection& view = trace_->projection;
                const double unit = view.unit(hit->depth);
                cutout.rows = {
                    at_most(cutout.rows.first, index_near(view.row(extent.to, unit), view.rows)),
                    at_least(cutout.rows.end,
                             index_near(view.row(extent.from, unit) + 1, view.rows))};
            }
            cutouts_.push_back(cutout);
        }
    }
}

CutoutColumn Cutouts::column(const Cutout& cutout, int strip) const {
    if (cutout.is_sprite) {
        // It holds the place of strip 0 and the width in strips, so that one division gives each.
        CutoutColumn column = cutout.column;
        column.slice.place = (strip + column.slice.place) / column.slice.width;
        column.slice.width = 1 / column.slice.width;
        return column;
    }
    const auto [patch, depth] = trace_->panes[hits_[cutout.first_hit + strip - cutout.first_strip]];
    const Patch& wall = trace_->patches[patch];
    const Projection& view = trace_->projection;
    return {wall_slice(*stage_, *state_, *trace_, wall, middle_ray(strip), depth, samples_),
            trace_->lighting.at(at_least(depth, kLeastDepth), wall.exposure), depth,
            view.edge(wall.extent.to, view.unit(depth)),
            view.edge(wall.extent.from, view.unit(depth))};
}

Cutouts::Opening Cutouts::opening(const Cutout& cutout, const CutoutColumn& column, int strip,
                                  int which) const {
    std::int64_t tops = 0;
    std::int64_t bottoms = 0;
    int rays = 0;
    const int highest = at_least(column.top, cutout.rows.first * kWholeRow);
    const int lowest = at_most(column.bottom, cutout.rows.end * kWholeRow);
    const auto hides = [&](const Band& band) {
        const Patch& patch = trace_->patches[band.patch];
        if (patch.is_plane() && patch.height <= cutout.foot)
            return patch.kind == Patch::Kind::kCeiling;
        return band.depth < column.depth;
    };
    for (int sample = 0; sample < samples_; ++sample) {
        // A wall's depth is that of one ray, and holds for no other.
        const std::span<const Band> bands =
            trace_->column(cutout.is_sprite ? strip * samples_ + sample : middle_ray(strip));
        int skipped = 0;
        for (auto band = bands.begin(); band != bands.end(); ++band) {
            if (hides(*band)) continue;
            const int top = at_least(band->top, highest);
            while (band + 1 != bands.end() && !hides(band[1])) ++band;
            const int bottom = at_most(bottom_of(*band), lowest);
            if (top >= bottom || skipped++ < which) continue;
            tops += top;
            bottoms += bottom;
            ++rays;
            break;
        }
    }
    if (rays <= 1) return {static_cast<int>(tops), static_cast<int>(bottoms), rays};
    return {static_cast<int>(tops / rays), static_cast<int>(bottoms / rays), rays};
}

}  // namespace rayreel
