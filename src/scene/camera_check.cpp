#include "scene/camera_check.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"

namespace rayreel {

namespace {

/// An eye this near to a line or a plane is on it.
constexpr double kTouching = 1e-9;
constexpr std::string_view kPathAdvice =
    "move the points, or set camera.path.route or camera.noclip";

std::string name_of(const Area& area) {
    return area.place.empty() ? "the default area" : area.place;
}

Collision way_fault(int frame, std::string_view obstacle, Vec2 place, std::string_view advice) {
    return {place, fmt::format("frame {} is reached through {} at ({:.2f}, {:.2f}); {}", frame,
                               obstacle, place.x, place.y, advice)};
}

}  // namespace

CameraCheck::CameraCheck(const Scene& scene)
    : motion_(scene.motion), map_(*scene.stage.map), collider_(map_, {}), keyed_way_(motion_) {}

std::optional<Collision> CameraCheck::fault_in(int frame, const Shot& shot) {
    const auto& course = motion_.course;
    if (course && !course->log_lines.empty()) return fault_in_rows(frame, shot, *course);
    if (auto fault = fault_at(shot, "frame", frame, true)) return fault;
    if (course && !course->is_path) return std::nullopt;
    // The last frame of a loop answers for the way on to the first.
    const bool loops = course && course->is_closed && frame == motion_.frames - 1;
    for (int to = std::max(frame, 1); to <= frame + (loops ? 1 : 0); ++to) {
        if (auto fault =
                course && !has_heights(map_) ? wall_on_course(to, *course) : fault_on_way(to, shot))
            return fault;
    }
    return std::nullopt;
}

std::optional<Collision> CameraCheck::fault_at(const Shot& shot, std::string_view subject,
                                               int number, bool is_height_known) const {
    Fault fault = wall_at(shot);
    if (!fault) fault = linedef_at(shot);
    if (!fault && is_height_known) fault = plane_at(shot);
    if (!fault) return std::nullopt;
    const Vec2 place = shot.camera.position;
    return Collision{place, fmt::format("{} {} is at ({:.2f}, {:.2f}), {}", subject, number,
                                        place.x, place.y, *fault)};
}

/// A frame answers for the rows since the frame before.
std::optional<Collision> CameraCheck::fault_in_rows(int frame, Shot shot, const Course& log) const {
    const double now = frame / motion_.fps;
    const auto& rows = log.waypoints;
    for (auto row =
             std::ranges::upper_bound(rows, (frame - 1) / motion_.fps, {}, &Waypoint::seconds);
         row != rows.end() && row->seconds <= now; ++row) {
        if (!motion_.body.follows_floor) {
            Shot then = motion_.tracked(row->seconds * motion_.fps);
            shot.camera.z = then.camera.z;
            shot.world.levels = std::move(then.world.levels);
        }
        shot.camera.position = row->position;
        // An eye that follows the floor has a height only in frames.
        const bool is_height_known = !motion_.body.follows_floor || row->seconds == now;
        if (auto fault = fault_at(shot, "the log's line", log.log_lines[row - rows.begin()],
                                  is_height_known))
            return fault;
    }
    return std::nullopt;
}

Walker CameraCheck::walker_in(const Shot& shot) const {
    Walker walker = walker_of(motion_.body, shot);
    walker.step = std::max(walker.step, walker.eye);
    if (motion_.body.headroom > 0) walker.height = std::min(walker.height, motion_.body.headroom);
    return walker;
}

CameraCheck::Fault CameraCheck::wall_at(const Shot& shot) const {
    const Camera& camera = shot.camera;
    if (is_open(map_, camera.position)) return std::nullopt;
    const AreaId id = map_.area_at(camera.position);
    const double top =
        map_.areas()[id].is_solid ? room_in(map_, id, shot.world, camera.z).from : kEndless;
    if (camera.z >= top) return std::nullopt;
    const Grid& grid = map_.grid();
    const Cell cell = cell_at(camera.position);
    const std::string where =
        grid.is_wall(cell)
            ? fmt::format("{} at column {}, row {}",
                          grid.contains(cell) ? "inside the wall" : "outside the grid", cell.column,
                          cell.row)
            : "inside a wall";
    return fmt::format(
        "{}; move it, {}or set {}camera.noclip{}", where,
        top < kEndless ? fmt::format("raise camera.z above {:g}, ", top) : "",
        motion_.course && motion_.course->is_path ? "camera.path.route or " : "",
        grid.reading.empty() ? "" : fmt::format(" (the map was read as {})", grid.reading));
}

CameraCheck::Fault CameraCheck::linedef_at(const Shot& shot) const {
    const Vec2 position = shot.camera.position;
    Fault fault;
    map_.linedefs().for_each_near({position, position}, kTouching, [&](const Linedef& wall) {
        const auto [start, end] = wall.line;
        if (fault || distance_between(position, wall.line) > kTouching ||
            is_over_linedef(map_, walker_in(shot), position))
            return;
        fault =
            fmt::format("in the linedef from ({}, {}) to ({}, {}); move it, or set camera.noclip",
                        start.x, start.y, end.x, end.y);
    });
    return fault;
}

CameraCheck::Fault CameraCheck::plane_at(const Shot& shot) const {
    const double z = shot.camera.z;
    const AreaId id = area_walked(map_, shot.camera.position, shot.world);
    const Interval room = room_in(map_, id, shot.world, z);
    const bool is_under = z < room.from - kTouching;
    if (!is_under && z <= room.to + kTouching) return std::nullopt;
    return fmt::format(
        "where the eye, at {:g}, is {} of {}, at {:g}; move it, change {}, or set camera.noclip", z,
        is_under ? "under the floor" : "above the ceiling", name_of(map_.areas()[id]),
        is_under ? room.from : room.to,
        motion_.body.follows_floor ? "camera.eyeHeight or camera.headroom" : "camera.z");
}

std::optional<Collision> CameraCheck::wall_on_course(int frame, const Course& course) const {
    if (course.crossings.empty()) return std::nullopt;
    double start = (frame - 1) / motion_.fps;
    if (course.is_closed) start = std::fmod(start, course.seconds());
    auto next = std::ranges::lower_bound(course.crossings, start, {}, &Waypoint::seconds);
    if (next == course.crossings.end()) {
        if (!course.is_closed) return std::nullopt;
        next = course.crossings.begin();
        start -= course.seconds();
    }
    if (next->seconds > start + 1 / motion_.fps) return std::nullopt;
    return way_fault(frame % motion_.frames, "a wall", next->position, kPathAdvice);
}

std::optional<Collision> CameraCheck::fault_on_way(int frame, const Shot& shot) {
    const auto& course = motion_.course;
    const auto moves = course ? std::vector<std::vector<Vec2>>{course->way_between(
                                    (frame - 1) / motion_.fps, frame / motion_.fps)}
                              : keyed_way_.moves_before(frame);
    for (const std::vector<Vec2>& points : moves) {
        if (points.size() < 2) continue;
        collider_.set_walker(walker_in(shot));
        if (!stop_on(points)) continue;
        // Heights change between frames, so the way is shut only if it was so before too.
        collider_.set_walker(walker_in(motion_.tracked(frame - 1)));
        if (const auto stop = stop_on(points)) {
            return way_fault(
                frame % motion_.frames, obstacle_at(*stop), stop->place,
                course ? kPathAdvice
                       : R"(move the keys, cut with "ease": "step", or set camera.noclip)");
        }
    }
    return std::nullopt;
}

/// A camera may start on a wall's face, end on one and slide along one.
std::optional<CameraCheck::Stop> CameraCheck::stop_on(const std::vector<Vec2>& points) {
    constexpr double kNudge = 1e-7;
    const Walker& walker = collider_.walker();
    // On a boundary the camera has one area already, so the nudged ends are steps of their own.
    const auto is_shut = [&](Vec2 from, Vec2 to) {
        if (from == to || map_.boundaries().empty() || collider_.is_clear({from, to}, kNudge))
            return false;
        const AreaId left = area_walked(map_, from, walker.world);
        const AreaId entered = area_walked(map_, to, walker.world);
        return left != entered && !can_pass(map_, walker, left, entered);
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 along = points[i] - points[i - 1];
        const Vec2 nudge =
            along * (kNudge / std::max({std::abs(along.x), std::abs(along.y), 4 * kNudge}));
        const Segment leg{i == 1 ? points[0] + nudge : points[i - 1],
                          i + 1 == points.size() ? points[i] - nudge : points[i]};
        for (const auto [from, to] :
             {Segment{points[i - 1], leg.start}, Segment{leg.end, points[i]}}) {
            if (is_shut(from, to)) return Stop{from, to};
        }
        const Vec2 side = right_of(nudge) / 32;
        const auto share = collider_.first_crossing({leg.start + side, leg.end + side});
        if (share && collider_.first_crossing({leg.start - side, leg.end - side}))
            return Stop{leg.at(*share), leg.at(*share) + nudge * 8};
    }
    return std::nullopt;
}

std::string CameraCheck::obstacle_at(const Stop& stop) const {
    const Walker& walker = collider_.walker();
    const AreaId from = area_walked(map_, stop.place * 2 - stop.beyond, walker.world);
    const AreaId to = area_walked(map_, stop.beyond, walker.world);
    if (from == to || !is_open(map_, stop.beyond) || can_pass(map_, walker, from, to))
        return "a wall";
    const Levels levels = map_.open_levels_of(to, walker.world);
    const double z = walker.z.value_or(map_.open_levels_of(from, walker.world).floor + walker.eye);
    return levels.floor > z
               ? fmt::format("the step of {}, whose floor ({:g}) is above the eye ({:g}),",
                             name_of(map_.areas()[to]), levels.floor, z)
               : fmt::format("the lintel of {}, whose ceiling ({:g}) is too low for the eye,",
                             name_of(map_.areas()[to]), levels.ceiling);
}

}  // namespace rayreel
