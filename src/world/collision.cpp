#include "world/collision.hpp"

#include <algorithm>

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

bool Collider::is_clear(const Segment& way, double clearance) {
    map_.walls_near(way, clearance, walls_);
    return std::ranges::all_of(
        walls_, [&](const Segment& wall) { return distance_between(way, wall) > clearance; });
}

std::optional<double> Collider::first_crossing(const Segment& way) {
    map_.walls_near(way, 0, walls_);
    double first = kEndless;
    for (const Segment& wall : walls_)
        first = std::min(first, crossing(way, wall).value_or(kEndless));
    return first <= 1 ? std::optional(first) : std::nullopt;
}

std::optional<Contact> Collider::sweep(const Segment& way, double radius) {
    map_.walls_near(way, radius, walls_);
    Contact first{kEndless};
    for (const Segment& wall : walls_) {
        for (const auto& contact :
             {contact_with_side(way, radius, wall), contact_with_end(way, radius, wall.start),
              contact_with_end(way, radius, wall.end)}) {
            if (contact && contact->share < first.share) first = *contact;
        }
    }
    return first.share <= 1 ? std::optional(first) : std::nullopt;
}

}  // namespace rayreel
