#include "motion/key_script.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/maths.hpp"
#include "base/text.hpp"
#include "world/collision.hpp"

namespace rayreel {

namespace {

constexpr double kStepsASecond = 120;
/// Far above the rounding of the largest coordinate.
constexpr double kLeastRadius = 1e-4;

class Player {
public:
    Player(const KeyScript& script, Pose start, const Map* map)
        : script_(script), course_{{{0, start.position}}, {{0, start.angle}}} {
        if (map == nullptr) return;
        collider_.emplace(*map, script.walker_at(0));
        has_heights_ = has_heights(*map);
    }

    void hold(HeldKeys keys, double seconds) {
        const Keyframe start = course_.angles.back();
        const double end = start.seconds + seconds;
        if (end == start.seconds) return;
        const double turn = keys.turn * script_.turn_speed * seconds;
        course_.angles.push_back({end, start.value + turn});

        const Vec2 wish{1.0 * keys.forward, 1.0 * keys.rightward};
        const int steps = wish == Vec2{} ? 0 : static_cast<int>(std::ceil(seconds * kStepsASecond));
        for (int step = 0; step < steps; ++step) {
            const Vec2 ahead = maths::direction(start.value + turn * (step + 0.5) / steps);
            const Vec2 heading = (ahead * wish.x + right_of(ahead) * wish.y) / length(wish);
            move(heading * script_.move_speed, start.seconds + seconds * (step + 1) / steps);
        }
        arrive(end, course_.waypoints.back().position);
    }

    Course finish() { return std::move(course_); }

private:
    /// Each contact is a waypoint, so the lines between waypoints never cut a wall.
    void move(Vec2 wish, double until) {
        constexpr int kMostContacts = 4;
        if (has_heights_) collider_->set_walker(script_.walker_at(until));
        Vec2 velocity = wish;
        for (int contacts = 0; contacts < kMostContacts; ++contacts) {
            const auto [now, here] = course_.waypoints.back();
            const Segment way{here, here + velocity * (until - now)};
            const auto contact = collider_
                                     ? collider_->sweep(way, std::max(script_.radius, kLeastRadius))
                                     : std::nullopt;
            if (!contact) return arrive(until, way.end);
            if (contact->share > 0)
                arrive(maths::lerp(now, until, contact->share), way.at(contact->share));
            velocity = wish - contact->normal * std::min(dot(wish, contact->normal), 0.0);
        }
        arrive(until, course_.waypoints.back().position);
    }

    void arrive(double seconds, Vec2 position) {
        if (!is_within_limits(position)) {
            throw InputError("after {:.2f} s the camera is past the limit of ±{} units", seconds,
                             limits::kCoordinate);
        }
        course_.waypoints.push_back({std::max(seconds, course_.seconds()), position});
    }

    const KeyScript& script_;
    Course course_;
    std::optional<Collider> collider_;
    bool has_heights_ = false;
};

}  // namespace

HeldKeys HeldKeys::parse(std::string_view letters) {
    const std::string held = lower_case(letters);
    if (held.find_first_not_of("wsadqe +") != std::string::npos) {
        throw InputError(
            R"(expected any of the keys W, S, A, D, Q and E, or "" for none, found {})",
            in_quotes(letters));
    }
    const auto is_held = [&](char key) { return held.contains(key) ? 1 : 0; };
    return {is_held('w') - is_held('s'), is_held('e') - is_held('q'), is_held('d') - is_held('a')};
}

Course play(const KeyScript& script, Pose start, const Map* map) {
    Player player(script, start, map);
    for (const auto& [keys, seconds] : script.presses) player.hold(keys, seconds);
    return player.finish();
}

}  // namespace rayreel
