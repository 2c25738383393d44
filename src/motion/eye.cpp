#include "motion/eye.hpp"

#include <algorithm>

#include "base/maths.hpp"
#include "motion/strides.hpp"
#include "world/outlines.hpp"

namespace rayreel {

namespace {

// In seconds. A fall of more than a wall's height takes longer than a step.
constexpr double kShortestGlide = 0.5;
constexpr double kLongestGlide = 1.5;

}  // namespace

class Eye::Planner {
public:
    Planner(Eye& eye, const Motion& motion)
        : eye_(eye), map_(*eye.map_), motion_(motion), heights_(heights_of(motion)) {}

    void plan() {
        const Strides strides(motion_);
        if (strides.loops()) eye_.lap_ = motion_.frames;
        move_start_ = eye_.lap_ > 0 ? -kEndless : 0;
        strides.for_each([&](const Stride& stride) { take(stride); });
        end_move(eye_.lap_ > 0 ? kEndless : motion_.frames - 1);
    }

private:
    void take(const Stride& stride) {
        if (stride.frame == 0) return;
        const double size = length(stride.way.along());
        // Several jumps in a row look like one fast move, but for their size.
        const bool is_cut = stride.is_cut || (!motion_.course && size > map_.wall_height() / 2);
        const bool rests = size <= tolerance_at(stride.way.end);
        if (is_cut || rests) {
            end_move(stride.frame - 1);
            move_start_ = stride.frame;
        }
        if (is_cut && !rests) eye_.cuts_.push_back(stride.frame);
        if (size == 0 || !is_within_limits(stride.way.start)) return;
        const std::optional<double> share = share_at_boundary(stride.way);
        if (!share) return;
        const Shot shot = heights_.tracked(stride.frame);
        const AreaId from =
            eye_.footing(area_walked(map_, stride.way.start, shot.world), stride.frame - 1);
        const AreaId to = area_walked(map_, stride.way.end, shot.world);
        if (map_.areas()[to].is_solid) {
            eye_.takeoffs_.push_back({stride.frame, from});
        } else if (!is_cut) {
            add_glide(stride.frame, *share, from, to, shot);
        }
    }

    std::optional<double> share_at_boundary(const Segment& way) const {
        const double tolerance = tolerance_at(way.end);
        std::optional<double> share;
        map_.boundaries().for_each_near(way, tolerance, [&](const Boundary& boundary) {
            if (distance_between(way, boundary.line) <= tolerance)
                share = std::max(share.value_or(0), crossing(way, boundary.line).value_or(0));
        });
        return share;
    }

    /// A glide is half done at its step, unless the eye would graze a ledge or a lintel there.
    void add_glide(int frame, double share, AreaId from, AreaId to, const Shot& shot) {
        const double before = eye_.at_rest(from, shot);
        const double after = eye_.at_rest(to, shot);
        const double rise = after - before;
        if (rise == 0 || !std::isfinite(rise)) return;
        const Interval left = room_in(map_, from, shot.world, before);
        const Interval entered = room_in(map_, to, shot.world, after);
        const double middle = before + rise / 2;
        const bool stays_low = middle > std::min(left.to, entered.to) - eye_.body_.headroom;
        const bool stays_high = middle < std::max(left.from + before, entered.from + after) / 2;
        double lead = 0.5;
        if (stays_low || stays_high) lead = stays_low == (rise < 0) ? 1 : 0;
        const double length =
            motion_.fps *
            std::clamp(kShortestGlide * std::sqrt(std::abs(rise) / map_.wall_height()),
                       kShortestGlide, kLongestGlide);
        if (lead == 0.5) movable_.push_back(eye_.glides_.size());
        eye_.glides_.push_back({frame, rise, frame - 1 + share - lead * length, length});
        eye_.glides_.back().start = std::max(eye_.glides_.back().start, move_start_);
    }

    /// Moves glides into the time in which the camera moves, so that at rest it is at its height.
    void end_move(double frame) {
        for (const std::size_t index : movable_) {
            Glide& glide = eye_.glides_[index];
            glide.start = std::max(std::min(glide.start, frame - glide.length), move_start_);
        }
        movable_.clear();
    }

    Eye& eye_;
    const Map& map_;
    const Motion& motion_;
    Motion heights_;
    double move_start_ = 0;
    std::vector<std::size_t> movable_;
};

Eye::Eye(std::shared_ptr<const Map> map, const Motion& motion)
    : map_(std::move(map)), body_(motion.body), fps_(motion.fps) {
    if (!map_->boundaries().empty()) Planner(*this, motion).plan();
}

AreaId Eye::footing(AreaId area, int frame) const {
    if (!map_->areas()[area].is_solid) return area;
    const auto next = std::ranges::upper_bound(takeoffs_, frame, {}, &Takeoff::frame);
    return next == takeoffs_.begin() ? 0 : (next - 1)->area;
}

double Eye::at_rest(AreaId area, const Shot& shot) const {
    const double floor = map_->open_levels_of(area, shot.world).floor;
    const double z = floor + shot.camera.eye_height * body_.wall_height;
    if (body_.headroom == 0) return z;
    return std::min(z, std::max(room_in(*map_, area, shot.world, z).to - body_.headroom, floor));
}

double Eye::glided(int frame) const {
    // No glide reaches across a cut.
    const double reach = kLongestGlide * fps_ + 1;
    const auto cut = std::ranges::upper_bound(cuts_, frame);
    const double first = std::max<double>(frame - reach, cut == cuts_.begin() ? 0 : *(cut - 1));
    const double end = std::min(frame + reach, cut == cuts_.end() ? kEndless : *cut);
    double sum = 0;
    for (auto glide = std::ranges::lower_bound(glides_, first, {}, &Glide::frame);
         glide != glides_.end() && glide->frame < end; ++glide) {
        const double done =
            maths::smooth(std::clamp((frame - glide->start) / glide->length, 0.0, 1.0));
        sum += glide->rise * (frame < glide->frame ? done : done - 1);
    }
    return sum;
}

double Eye::height(int frame, const Shot& shot) const {
    const Vec2 place = shot.camera.position;
    const AreaId area =
        is_within_limits(place) ? footing(area_walked(*map_, place, shot.world), frame) : 0;
    const double rest = at_rest(area, shot);
    const double offset =
        glided(frame) + (lap_ > 0 ? glided(frame + lap_) + glided(frame - lap_) : 0);
    if (offset == 0) return rest;
    const Interval room = room_in(*map_, area, shot.world, rest);
    // An eye that is out of its room at rest stays so, to be reported.
    if (rest > room.to) return rest;
    constexpr double kLeastShareOfGap = 0.1;
    const double highest = rest + (room.to - rest) * (1 - kLeastShareOfGap);
    return std::min(std::max(rest + offset, maths::lerp(room.from, rest, kLeastShareOfGap)),
                    highest);
}

}  // namespace rayreel
