#include "world/collision.hpp"

#include <algorithm>

#include "world/outlines.hpp"

namespace rayreel {

namespace {

/// Whether `move` leads against `normal` by more than the rounding of a slide along it.
bool approaches(Vec2 move, Vec2 normal) {
    return dot(move, normal) < -1e-9 * length(move) * length(normal);
}

std::optional<Contact> contact_with_side(const Segment& way, double radius, const Segment& wall) {
    const Vec2 along = wall.along();
    Vec2 normal = right_of(along) / length(along);
    if (dot(way.start - wall.start, normal) < 0) normal = -normal;
    if (!approaches(way.along(), normal)) return std::nullopt;
    const double gap = std::max(dot(way.start - wall.start, normal) - radius, 0.0);
    const double share = gap / -dot(way.along(), normal);
    const double place = dot(way.at(share) - wall.start, along);
    if (place < 0 || place > dot(along, along)) return std::nullopt;
    return Contact{share, normal};
}

std::optional<Contact> contact_with_end(const Segment& way, double radius, Vec2 end) {
    const Vec2 offset = way.start - end;
    if (!approaches(way.along(), offset)) return std::nullopt;
    const double distance = length(way.along());
    const Vec2 heading = way.along() / distance;
    const double miss = cross(heading, offset);
    // Ends are a little thinner than sides, so that a slide does not catch on a straight joint.
    if (std::abs(miss) >= radius * (1 - 1e-6)) return std::nullopt;
    const double gap = -dot(heading, offset) - std::sqrt(radius * radius - miss * miss);
    const double share = std::max(gap, 0.0) / distance;
    const Vec2 normal = way.at(share) - end;
    return Contact{share, normal / length(normal)};
}

}  // namespace

void Collider::find_walls(const Segment& way, double reach) {
    if (!walker_.flies) {
        map_.walls_near(way, reach, walls_);
        return map_.barriers().for_each_near(
            way, reach + tolerance_at(way.start),
            [&](const Linedef& bar) { walls_.push_back(bar.line); });
    }
    if (!map_.is_open_above()) return map_.walls_near(way, reach, walls_);
    // Wall cells are areas here, so their boundaries stand for them.
    walls_.clear();
    map_.linedefs().for_each_near(way, reach + tolerance_at(way.start), [&](const Linedef& wall) {
        if (!is_over_linedef(map_, walker_, way.at(crossing(way, wall.line).value_or(0))))
            walls_.push_back(wall.line);
    });
}

/// Where two steps meet in a point, a route could take both at once. That point is a post.
void Collider::add_double_steps() {
    std::ranges::stable_sort(steps_, {}, &Boundary::right);
    for (const Boundary& lower : steps_) {
        for (auto upper = std::ranges::lower_bound(steps_, lower.left, {}, &Boundary::right);
             upper != steps_.end() && upper->right == lower.left; ++upper) {
            for (const Vec2 end : {lower.line.start, lower.line.end}) {
                if (distance_between(end, upper->line) <= tolerance_at(end) &&
                    !can_pass(map_, walker_, lower.right, upper->left))
                    walls_.push_back({end, end});
            }
        }
    }
}

const std::vector<Segment>& Collider::faces_near(const Segment& way, double reach) {
    find_walls(way, reach);
    steps_.clear();
    const auto floor_of = [&](AreaId id) { return map_.open_levels_of(id, walker_.world).floor; };
    const double tolerance = tolerance_at(way.start);
    map_.boundaries().for_each_near(way, reach + tolerance, [&](const Boundary& boundary) {
        const auto& [line, left, right, left_side, right_side] = boundary;
        const bool is_on_left = distance_between(way.start, line) <= tolerance
                                    ? area_walked(map_, way.start, walker_.world) == left
                                    : cross(line.along(), way.start - line.start) < 0;
        const Boundary ahead =
            is_on_left ? Boundary{{line.end, line.start}, right, left} : boundary;
        if (!can_pass(map_, walker_, ahead.right, ahead.left)) {
            walls_.push_back(ahead.line);
        } else if (!walker_.flies && floor_of(ahead.left) > floor_of(ahead.right)) {
            steps_.push_back(ahead);
        }
    });
    add_double_steps();
    return walls_;
}

std::vector<Obstacle> Collider::obstacles_in(const Bounds& box) {
    const Segment middle{box.centre(), box.centre()};
    const double reach = std::max(box.size().x, box.size().y) / 2;
    find_walls(middle, reach);
    std::vector<Obstacle> obstacles;
    obstacles.reserve(walls_.size());
    for (const Segment& wall : walls_) obstacles.push_back({wall});
    map_.boundaries().for_each_near(middle, reach, [&](const Boundary& boundary) {
        const auto& [line, left, right, left_side, right_side] = boundary;
        const bool stops_left = !can_pass(map_, walker_, left, right);
        const bool stops_right = !can_pass(map_, walker_, right, left);
        if (!stops_left && !stops_right) return;
        obstacles.push_back(
            {stops_right ? line : Segment{line.end, line.start}, stops_left != stops_right});
    });
    return obstacles;
}

bool Collider::is_clear(const Segment& way, double clearance) {
    return std::ranges::all_of(faces_near(way, clearance), [&](const Segment& wall) {
        return distance_between(way, wall) > clearance;
    });
}

std::optional<double> Collider::first_crossing(const Segment& way) {
    double first = kEndless;
    for (const Segment& wall : faces_near(way, 0))
        first = std::min(first, crossing(way, wall).value_or(kEndless));
    return first <= 1 ? std::optional(first) : std::nullopt;
}

bool Collider::sees(Vec2 from, Vec2 to) {
    constexpr double kEnd = 1e-9;
    const Segment line{from, to};
    return !first_crossing({line.at(kEnd), line.at(1 - kEnd)});
}

std::optional<Contact> Collider::sweep(const Segment& way, double radius) {
    Contact first{kEndless};
    for (const Segment& wall : faces_near(way, radius)) {
        for (const auto& contact :
             {contact_with_side(way, radius, wall), contact_with_end(way, radius, wall.start),
              contact_with_end(way, radius, wall.end)}) {
            if (contact && contact->share < first.share) first = *contact;
        }
    }
    return first.share <= 1 ? std::optional(first) : std::nullopt;
}

}  // namespace rayreel
