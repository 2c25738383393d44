#include "motion/keyed_way.hpp"

#include <algorithm>

#include "base/maths.hpp"

namespace rayreel {

namespace {

/// Empty for an expression.
Keyframes keys_of(const Track* track, double still) {
    if (track == nullptr) return {{0, still}};
    return track->keys() != nullptr ? *track->keys() : Keyframes();
}

/// The first key after `seconds`, or a step that never comes.
Keyframe key_after(const Keyframes& keys, double seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Keyframe::seconds);
    return next == keys.end() ? Keyframe{kEndless, 0, Ease::kStep} : *next;
}

/// Points along the way between two times that have no key between them.
std::vector<Vec2> move_between(const Keyframes& x, const Keyframes& y, double from, double to) {
    const Ease x_ease = key_after(x, from).ease;
    const Ease y_ease = key_after(y, from).ease;
    const bool is_straight = (x_ease == Ease::kLinear && y_ease == Ease::kLinear) ||
                             x_ease == Ease::kStep || y_ease == Ease::kStep;
    const int legs = is_straight ? 1 : 16;
    std::vector<Vec2> points;
    for (int leg = 0; leg <= legs; ++leg) {
        const double seconds = leg == legs ? to : maths::lerp(from, to, 1.0 * leg / legs);
        points.push_back({value_at(x, x_ease == Ease::kStep ? from : seconds),
                          value_at(y, y_ease == Ease::kStep ? from : seconds)});
    }
    return points;
}

}  // namespace

KeyedWay::KeyedWay(const Motion& motion)
    : fps_(motion.fps),
      x_(keys_of(motion.track_of("camera.x"), motion.still.camera.position.x)),
      y_(keys_of(motion.track_of("camera.y"), motion.still.camera.position.y)) {}

std::vector<std::vector<Vec2>> KeyedWay::moves_before(int frame) const {
    const bool stands_still = x_.size() == 1 && y_.size() == 1;
    if (x_.empty() || y_.empty() || stands_still || frame == 0) return {};
    const double end = frame / fps_;
    std::vector<std::vector<Vec2>> moves;
    for (double from = (frame - 1) / fps_; from < end;) {
        const double to = std::min({end, key_after(x_, from).seconds, key_after(y_, from).seconds});
        const std::vector<Vec2> move = move_between(x_, y_, from, to);
        if (!std::ranges::all_of(move, [](Vec2 point) { return is_within_limits(point); })) break;
        // A cut ends one move and starts the next.
        if (moves.empty() || move.front() != moves.back().back()) moves.push_back({move.front()});
        for (const Vec2 point : move) {
            if (point != moves.back().back()) moves.back().push_back(point);
        }
        from = to;
    }
    return moves;
}

}  // namespace rayreel
