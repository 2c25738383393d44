#include "support/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plain {
namespace {

constexpr double kEndless = 1e12;
constexpr Bounds kAnything{{0, 0, 0}, {255, 255, 255}};

Point along(Point from, Point way, double t) {
    return {from.x + way.x * t, from.y + way.y * t};
}

Point heading_of(const World& world) {
    const double angle = world.angle * std::numbers::pi / 180;
    return {std::cos(angle), std::sin(angle)};
}

/// From the middle of the view to its right edge, at depth 1.
Point half_view_of(const World& world) {
    const Point ahead = heading_of(world);
    const double reach = std::tan(world.fov * std::numbers::pi / 360) * (world.is_y_up ? -1 : 1);
    return {-ahead.y * reach, ahead.x * reach};
}

Point ray_of(const World& world, int x) {
    return along(heading_of(world), half_view_of(world), 2.0 * x / world.width - 1);
}

bool encloses(const std::vector<Point>& points, Point p) {
    bool is_inside = false;
    Point a = points.back();
    for (const Point b : points) {
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
            is_inside = !is_inside;
        }
        a = b;
    }
    return is_inside;
}

char symbol_at(const World& world, Point p) {
    if (world.rows.empty()) return '.';
    const auto height = static_cast<double>(world.rows.size());
    const double row = world.is_y_up ? height - 1 - std::floor(p.y) : std::floor(p.y);
    if (row < 0 || row >= height || p.x < 0 || p.x >= static_cast<double>(world.rows[0].size())) {
        return world.is_open_outside ? '.' : '#';
    }
    return world.rows[static_cast<int>(row)][static_cast<int>(p.x)];
}

/// Null for a wall.
const Room* room_at(const World& world, Point p) {
    const char symbol = symbol_at(world, p);
    if (symbol == '#' || symbol == 'W') return nullptr;
    const Room* room = symbol == '.' ? &world.default_room : &world.legend.at(symbol);
    for (const Outline& outline : world.outlines) {
        if (encloses(outline.points, p)) room = &outline.room;
    }
    return room;
}

/// What stands on a point. A wall cell is like a high floor under the sky.
struct Place {
    const Room* source = nullptr;
    Room room;
    /// Lower than the room's ceiling where a door is not fully open.
    double ceiling = 0;

    bool is_wall() const { return source == nullptr; }
};

/// Its neighbours are the rooms just beyond its corners and the middles of its sides.
Place wall_at(const World& world, Point p) {
    double top = -kEndless;
    for (const double dx : {-0.99e-5, 0.5 + 1e-9, 1 + 1.01e-5}) {
        for (const double dy : {-1e-5, 0.5, 1 + 1e-5}) {
            const Room* room = room_at(world, {std::floor(p.x) + dx, std::floor(p.y) + dy});
            if (room != nullptr) top = std::max(top, room->ceiling);
        }
    }
    Place place;
    place.room.floor = top == -kEndless ? world.default_room.ceiling : top;
    place.ceiling = place.room.ceiling = place.room.floor;
    place.room.floor_colour = symbol_at(world, p) == 'W' ? world.wall_colour : world.tint;
    place.room.wall = place.room.floor_colour;
    place.room.is_sky = true;
    return place;
}

Place place_at(const World& world, Point p) {
    const Room* room = room_at(world, p);
    if (room == nullptr) return wall_at(world, p);
    const double share = room->is_door ? world.door_share : 1;
    return {room, *room, std::lerp(room->floor, room->ceiling, share)};
}

bool has_any_sky(const World& world) {
    return world.default_room.is_sky ||
           std::ranges::any_of(world.legend, [](const auto& e) { return e.second.is_sky; }) ||
           std::ranges::any_of(world.outlines, [](const Outline& o) { return o.room.is_sky; });
}

/// A part of a ray's way over one place, and the edge by which it starts.
struct Leg {
    double near = 0;
    double side = 1;
    const Line* line = nullptr;
    double far = kEndless;
    Place place{};
    /// The top of the roof, if the place has one.
    double roof = kEndless;
};

std::vector<Leg> edges_crossed(const World& world, Point eye, Point ray) {
    std::vector<Leg> legs(1);
    const auto cross = [&](Point a, Point b, const Line* line) {
        const Point edge{b.x - a.x, b.y - a.y};
        const double slant = ray.x * edge.y - ray.y * edge.x;
        if (std::abs(slant) < 1e-12) return;
        const double depth = ((a.x - eye.x) * edge.y - (a.y - eye.y) * edge.x) / slant;
        const double share = ((a.x - eye.x) * ray.y - (a.y - eye.y) * ray.x) / slant;
        const double side = (edge.y * edge.y + edge.x * edge.x * world.side_shade) /
                            (edge.x * edge.x + edge.y * edge.y);
        if (depth > 0 && share >= 0 && share <= 1) legs.push_back({depth, side, line});
    };
    if (!world.rows.empty()) {
        const int size = static_cast<int>(std::max(world.rows.size(), world.rows[0].size()));
        for (int i = -1; i <= size + 1; ++i) {
            cross({i * 1.0, -2}, {i * 1.0, size + 2.0}, nullptr);
            cross({-2, i * 1.0}, {size + 2.0, i * 1.0}, nullptr);
        }
    }
    for (const Outline& outline : world.outlines) {
        Point last = outline.points.back();
        for (const Point point : outline.points) {
            cross(last, point, nullptr);
            last = point;
        }
    }
    for (const Line& line : world.lines) cross(line.start, line.end, &line);
    // A linedef that lies on an edge belongs to the place in front.
    std::ranges::sort(legs, {},
                      [](const Leg& leg) { return leg.near - (leg.line != nullptr ? 1e-12 : 0); });
    return legs;
}

std::vector<Leg> legs_of(const World& world, Point eye, Point ray) {
    const std::vector<Leg> edges = edges_crossed(world, eye, ray);
    std::vector<Leg> legs;
    double eaves = -kEndless;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        Leg leg = edges[i];
        if (i + 1 < edges.size()) leg.far = edges[i + 1].near;
        const bool is_empty = leg.far - leg.near < 1e-11 && i > 0;
        if (is_empty && leg.line == nullptr) continue;
        const double middle = std::min((leg.near + leg.far) / 2, leg.near + 1);
        leg.place = is_empty ? legs.back().place : place_at(world, along(eye, ray, middle));
        const Room& room = leg.place.room;
        if (i == 0 || (room.is_sky && !leg.place.is_wall())) eaves = leg.place.ceiling;
        if (has_any_sky(world)) leg.roof = std::max(eaves, room.ceiling);
        legs.push_back(leg);
    }
    return legs;
}

Colour shade(const World& world, Colour surface, double depth, double side, double light) {
    const double far = world.is_exponential ? 1 - std::exp(-3 * depth / world.max_dist)
                                            : std::min(1.0, depth / world.max_dist);
    const double level =
        std::clamp(std::floor((world.ambient + (1 - far) * side * world.gain) * light),
                   world.min_level, world.max_level);
    for (int c = 0; c < 3; ++c) {
        const double haze = world.fog[c] + (world.tint[c] - surface[c]) * world.ambient / 255;
        surface[c] = std::clamp(surface[c] * level / 255 + far * haze, 0.0, 255.0);
    }
    return surface;
}

/// Where a ray ends, or passes through something.
struct Hit {
    enum Kind { kSky, kFace, kPlane } kind = kSky;
    Colour surface{};
    double depth = kEndless;
    double light = 1;
    double side = 1;
    /// Of a plane, or a sprite's foot.
    double z = 0;
    double opacity = 1;
    bool is_roof = false;
};

/// What a ray at height `z` meets on the edge between two legs.
std::optional<Hit> face_between(const World& world, const Leg& front, const Leg& back, double z) {
    const Room& here = front.place.room;
    const Room& there = back.place.room;
    const bool is_indoors = !here.is_sky && z < front.place.ceiling;
    const bool is_in_room = !front.place.is_wall() && z < front.place.ceiling;
    const bool is_on_roof = !here.is_sky && !is_indoors;
    Hit hit{Hit::kFace, there.wall.value_or(here.wall.value_or(world.tint)), back.near, here.light,
            back.side};
    if (back.line != nullptr && is_in_room) {
        hit.surface = back.line->colour;
        hit.opacity = back.line->opacity / 255.0;
        return hit;
    }
    const bool is_lintel =
        !there.is_sky && (z > back.place.ceiling || is_on_roof) && (is_indoors || z < back.roof);
    if (z < there.floor || is_lintel || (back.place.is_wall() && is_in_room)) return hit;
    return std::nullopt;
}

std::optional<Hit> plane_in(const World& world, const Leg& leg, double rise) {
    const Room& room = leg.place.room;
    const bool is_over = !room.is_sky && world.eye_z + rise * leg.near > leg.place.ceiling;
    if (rise > 0 && (room.is_sky || is_over)) return std::nullopt;
    Hit hit{Hit::kPlane, rise > 0 ? room.ceiling_colour : room.floor_colour};
    hit.z = rise > 0 ? leg.place.ceiling : room.floor;
    hit.light = room.light;
    if (is_over) {
        hit.surface = room.wall.value_or(world.tint);
        hit.z = leg.roof;
        hit.is_roof = true;
        hit.light = 1;
    }
    hit.depth = (hit.z - world.eye_z) / rise;
    return hit.depth <= leg.far ? std::optional(hit) : std::nullopt;
}

/// All that a ray meets, up to the first wall or plane, or the sky.
std::vector<Hit> follow(const World& world, const std::vector<Leg>& legs, double rise) {
    std::vector<Hit> hits;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const double z = world.eye_z + rise * legs[i].near;
        if (const auto face = i > 0 ? face_between(world, legs[i - 1], legs[i], z) : std::nullopt) {
            hits.push_back(*face);
            if (face->opacity == 1) return hits;
        }
        if (const auto plane = plane_in(world, legs[i], rise)) {
            hits.push_back(*plane);
            return hits;
        }
    }
    hits.push_back({Hit::kSky, world.sky});
    return hits;
}

void widen(Bounds& bounds, const Bounds& other) {
    for (int c = 0; c < 3; ++c) {
        bounds.low[c] = std::min(bounds.low[c], other.low[c]);
        bounds.high[c] = std::max(bounds.high[c], other.high[c]);
    }
}

void mix_in(Bounds& bounds, const Bounds& other, double share) {
    for (int c = 0; c < 3; ++c) {
        bounds.low[c] = std::lerp(bounds.low[c], other.low[c], share);
        bounds.high[c] = std::lerp(bounds.high[c], other.high[c], share);
    }
}

/// A sprite as one column sees it.
struct Card {
    Hit hit;
    double bottom = 0;
    double top = 0;
    /// So near its left or right edge that the column may or may not show it.
    bool is_fringe = false;
};

class Column {
public:
    Column(const World& world, Point eye, int x)
        : world_(world), legs_(legs_of(world, eye, ray_of(world, x))) {
        for (const Sprite& sprite : world.sprites) add_card(sprite, eye, x);
        for (std::size_t i = 1; i < legs_.size(); ++i) {
            const Place& place = legs_[i].place;
            if (legs_[i].line == nullptr && !place.is_wall() &&
                place.source == legs_[i - 1].place.source)
                continue;
            for (const Leg& leg : {legs_[i - 1], legs_[i]}) {
                for (const double z : {leg.place.room.floor, leg.place.ceiling, leg.roof}) {
                    cuts_.push_back(row_of(z, legs_[i].near));
                }
            }
        }
        cuts_.push_back(row_of(world.eye_z, 1));
        std::ranges::sort(cuts_);
    }

    Bounds pixel(int y) const {
        if (!world_.blends_edges && !has_cutouts()) return seen(y + 0.5, y + 0.5, y + 0.5);
        std::vector<double> ends(std::ranges::upper_bound(cuts_, y * 1.0),
                                 std::ranges::lower_bound(cuts_, y + 1.0));
        if (ends.empty()) return seen(y + 0.5, y + 0.5, y + 0.5);
        // A cutout is laid over finished pixels, so at an edge it is no exact mean.
        if (has_cutouts()) return kAnything;
        ends.push_back(y + 1);
        Bounds mean;
        double start = y;
        for (const double end : ends) {
            if (end - start < 1e-9) continue;
            mix_in(mean, seen((start + end) / 2, y, y + 1), (end - start) / (end - y));
            start = end;
        }
        return mean;
    }

private:
    double scale() const { return world_.height * world_.wall_scale; }
    double row_of(double z, double depth) const {
        return world_.height * world_.horizon - (z - world_.eye_z) * scale() / depth;
    }
    double rise_of(double row) const { return (world_.height * world_.horizon - row) / scale(); }

    bool has_cutouts() const {
        return !cards_.empty() || std::ranges::any_of(legs_, [](const Leg& leg) {
            return leg.line != nullptr && leg.line->opacity < 255;
        });
    }

    void add_card(const Sprite& sprite, Point eye, int x) {
        const Point to{sprite.at.x - eye.x, sprite.at.y - eye.y};
        const Point ahead = heading_of(world_);
        const Point half = half_view_of(world_);
        const double depth = to.x * ahead.x + to.y * ahead.y;
        if (depth <= 0) return;
        const double across =
            (to.x * half.x + to.y * half.y) / (half.x * half.x + half.y * half.y) / depth;
        const double tall = sprite.size * world_.default_room.ceiling;
        const double beyond =
            std::abs(x - (across + 1) * world_.width / 2) - tall * scale() / depth / 2;
        if (beyond > 1) return;
        const Room room = place_at(world_, sprite.at).room;
        const double foot = room.floor + sprite.z;
        cards_.push_back(
            {{Hit::kFace, sprite.colour, depth, room.light, 1, foot, sprite.opacity / 255.0},
             row_of(foot, depth),
             row_of(foot + tall, depth),
             beyond > -1});
        cuts_.push_back(cards_.back().bottom);
        cuts_.push_back(cards_.back().top);
    }

    /// A plane may take its shade from anywhere between the rows `from` and `to`.
    Bounds colour_of(const Hit& hit, double from, double to) const {
        const auto at = [&](double row) {
            Colour colour = hit.surface;
            if (hit.kind == Hit::kSky) return colour;
            if (hit.kind == Hit::kFace)
                return shade(world_, colour, hit.depth, hit.side, hit.light);
            const double depth = (hit.z - world_.eye_z) / rise_of(row);
            if (world_.fogs_planes) {
                return shade(world_, colour, depth > 0 ? depth : kEndless, 1, hit.light);
            }
            for (double& channel : colour) channel = std::min(255.0, channel * hit.light);
            return colour;
        };
        Bounds bounds{at(from), at(from)};
        for (const double row : {(from + to) / 2, to}) widen(bounds, {at(row), at(row)});
        return bounds;
    }

    /// Whether the ray ends on a plane that goes on, unbroken, as far as `depth`.
    bool pokes_through(const Hit& end, double depth) const {
        const auto leg_at = [&](double d) {
            return std::ranges::find_if(legs_, [&](const Leg& leg) { return leg.far >= d; });
        };
        if (end.kind != Hit::kPlane || end.depth > depth) return false;
        return std::all_of(leg_at(end.depth), leg_at(depth) + 1, [&](const Leg& leg) {
            return leg.place.room.floor == end.z || leg.place.ceiling == end.z || leg.roof == end.z;
        });
    }

    Bounds seen(double row, double from, double to) const {
        std::vector<Hit> hits = follow(world_, legs_, rise_of(row));
        const Hit end = hits.back();
        for (const Card& card : cards_) {
            if (row < card.top || row > card.bottom) continue;
            const bool is_in_front = card.hit.depth < end.depth;
            const bool is_unsure = card.is_fringe || (end.is_roof && card.hit.z < end.z);
            if ((is_in_front && is_unsure) || pokes_through(end, card.hit.depth)) {
                return kAnything;
            }
            if (is_in_front) hits.push_back(card.hit);
        }
        std::ranges::stable_sort(hits, {}, &Hit::depth);
        Bounds bounds;
        for (; !hits.empty(); hits.pop_back()) {
            mix_in(bounds, colour_of(hits.back(), from, to), hits.back().opacity);
        }
        return bounds;
    }

    const World& world_;
    std::vector<Leg> legs_;
    std::vector<Card> cards_;
    /// The rows at which what is seen may change.
    std::vector<double> cuts_;
};

}  // namespace

std::vector<Bounds> column_of(const World& world, Point eye, int x) {
    const Column column(world, eye, x);
    std::vector<Bounds> pixels(world.height);
    for (int y = 0; y < world.height; ++y) pixels[y] = column.pixel(y);
    return pixels;
}

std::vector<Point> eyes_around(const World& world, int x) {
    const Point ray = ray_of(world, x);
    std::vector<Point> eyes;
    for (const double ahead : {1e-6, -1e-6}) {
        for (const double aside : {1e-8, -1e-8}) {
            eyes.push_back(along(along(world.eye, ray, ahead), {-ray.y, ray.x}, aside));
        }
    }
    return eyes;
}

bool is_in_a_wall(const World& world, Point point) {
    return room_at(world, point) == nullptr;
}

bool is_eye_free(const World& world) {
    for (int i = 0; i < 64; ++i) {
        const Place place = place_at(world, along(world.eye, {std::cos(i), std::sin(i)}, 1e-4));
        const bool is_under = place.room.is_sky || world.eye_z < place.ceiling;
        const bool is_over = has_any_sky(world) && world.eye_z > place.room.ceiling;
        if (world.eye_z <= place.room.floor || (!is_under && !is_over)) return false;
        if (place.is_wall() && !has_any_sky(world)) return false;
    }
    return true;
}

}  // namespace plain
