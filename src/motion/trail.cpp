#include "motion/trail.hpp"

#include <algorithm>

namespace rayreel {

Trail::Trail(const Motion& motion) : motion_(motion) {
    for (const Track& track : motion.tracks) {
        if (track.field == "camera.x") x_ = &track;
        if (track.field == "camera.y") y_ = &track;
    }
}

Vec2 Trail::at(int frame) const {
    const Clock clock = motion_.clock_at(frame);
    if (motion_.course) return motion_.course->position_at(clock.seconds);
    const Vec2 still = motion_.still.camera.position;
    return {x_ != nullptr ? x_->at(clock) : still.x, y_ != nullptr ? y_->at(clock) : still.y};
}

bool Trail::loops() const {
    const int last = motion_.frames - 1;
    if (last < 3) return false;
    const double usual = std::max(length(at(1) - at(0)), length(at(last) - at(last - 1)));
    const double gap = length(at(0) - at(last));
    return gap > usual / 100 && gap < 1.5 * usual;
}

void Trail::for_each_stride(const std::function<void(const Stride&)>& visit) const {
    // A cut is this many times as long as the strides before and after it.
    constexpr double kLeastJump = 4;
    const int last = loops() ? motion_.frames : motion_.frames - 1;
    Segment way{at(0), at(0)};
    double before = 0;
    for (int frame = 0; frame <= last; ++frame) {
        const Segment next{way.end, frame < last ? at((frame + 1) % motion_.frames) : way.end};
        const double size = length(way.along());
        const bool is_jump = last > 1 && size > kLeastJump * std::max(before, length(next.along()));
        if (is_within_limits(way.end))
            visit({frame, way, frame == 0 || is_jump || !is_within_limits(way.start)});
        before = size;
        way = next;
    }
}

}  // namespace rayreel
