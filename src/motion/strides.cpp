#include "motion/strides.hpp"

#include <algorithm>

namespace rayreel {

Strides::Strides(const Motion& motion)
    : motion_(motion), x_(motion.track_of("camera.x")), y_(motion.track_of("camera.y")) {}

Vec2 Strides::place_in(int frame) const {
    const Clock clock = motion_.clock_at(frame);
    if (motion_.course) return motion_.course->position_at(clock.seconds);
    const Vec2 still = motion_.still.camera.position;
    return {x_ != nullptr ? x_->at(clock) : still.x, y_ != nullptr ? y_->at(clock) : still.y};
}

bool Strides::loops() const {
    const int last = motion_.frames - 1;
    if (last < 3) return false;
    const double usual =
        std::max(length(place_in(1) - place_in(0)), length(place_in(last) - place_in(last - 1)));
    const double gap = length(place_in(0) - place_in(last));
    return gap > usual / 100 && gap < 1.5 * usual;
}

void Strides::for_each(const std::function<void(const Stride&)>& visit) const {
    // A cut is this many times as long as the strides before and after it.
    constexpr double kLeastJump = 4;
    const int last = loops() ? motion_.frames : motion_.frames - 1;
    Segment way{place_in(0), place_in(0)};
    double before = 0;
    for (int frame = 0; frame <= last; ++frame) {
        const Segment next{way.end,
                           frame < last ? place_in((frame + 1) % motion_.frames) : way.end};
        const double size = length(way.along());
        const bool is_jump = last > 1 && size > kLeastJump * std::max(before, length(next.along()));
        if (is_within_limits(way.end))
            visit({frame, way, frame == 0 || is_jump || !is_within_limits(way.start)});
        before = size;
        way = next;
    }
}

}  // namespace rayreel
