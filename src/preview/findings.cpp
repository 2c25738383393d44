#include "preview/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scene/camera_check.hpp"
#include "scene/values.hpp"

namespace rayreel {

namespace {

using Points = std::vector<NumberedPoint>;

/// More would hide the plan.
constexpr std::size_t kMostPoints = 200;

std::size_t stride_for(std::size_t count) {
    return (count + kMostPoints - 1) / kMostPoints;
}

Points path_points(const Json& list, const Course& course) {
    Points points;
    auto from = course.waypoints.begin();
    for (std::size_t i = 0; i < list.size(); i += stride_for(list.size())) {
        const Vec2 place = point_of(list[i]);
        // The first pass counts, where the path comes by again.
        from = std::ranges::min_element(from, course.waypoints.end(), {}, [&](const Waypoint& at) {
            return std::max(length(at.position - place), 1e-6);
        });
        points.push_back({std::to_string(i), {from->seconds, place}});
    }
    return points;
}

/// A key is "2" where x and y agree on its number, and else "x2" or "y1".
Points key_points(const Motion& motion) {
    std::map<double, std::map<char, std::size_t>> numbers;
    for (const Track& track : motion.tracks) {
        const auto* keys = std::get_if<Keyframes>(&track.source);
        if (keys == nullptr || (track.field != "camera.x" && track.field != "camera.y")) continue;
        for (std::size_t i = 0; i < keys->size(); i += stride_for(keys->size()))
            numbers[(*keys)[i].seconds][track.field.back()] = i;
    }
    Points points;
    for (const auto& [seconds, by_axis] : numbers) {
        std::vector<std::string> names;
        for (const auto& [axis, number] : by_axis)
            names.push_back(fmt::format("{}{}", axis, number));
        if (names.size() == 2 && by_axis.at('x') == by_axis.at('y')) names = {names[0].substr(1)};
        const Vec2 place = motion.tracked(seconds * motion.fps).camera.position;
        if (is_within_limits(place))
            points.push_back({fmt::format("{}", fmt::join(names, " ")), {seconds, place}});
    }
    return points;
}

std::vector<CollisionRun> collision_runs(const Scene& scene) {
    std::vector<CollisionRun> runs;
    CameraCheck check(scene);
    for (int frame = 0; frame < scene.motion.frames; ++frame) {
        const auto collision = check.fault_in(frame, scene.motion.shot(frame));
        if (!collision) continue;
        if (runs.empty() || runs.back().last_frame < frame - 1) runs.push_back({frame});
        runs.back().last_frame = frame;
        runs.back().places.push_back(collision->place);
    }
    return runs;
}

/// A point in a wall is to blame by itself, and else those on either side are.
std::string blame(const CollisionRun& run, const Scene& scene, Points& points) {
    const Motion& motion = scene.motion;
    const bool is_closed = motion.course && motion.course->is_closed;
    double start = std::max(run.first_frame - 0.5, 0.0) / motion.fps;
    if (is_closed) start = std::fmod(start, motion.course->seconds());
    const double end = start + (run.last_frame - run.first_frame) / motion.fps;
    const auto index_after = [&](double seconds) -> std::size_t {
        return std::ranges::upper_bound(points, seconds, {},
                                        [](const auto& point) { return point.at.seconds; }) -
               points.begin();
    };
    const std::size_t first = std::max<std::size_t>(index_after(start), 1) - 1;
    const std::size_t last = std::min(index_after(end), points.size() - (is_closed ? 0 : 1));
    const auto point = [&](std::size_t i) -> NumberedPoint& { return points[i % points.size()]; };
    const char* const noun = motion.course ? "point" : "key";
    std::vector<std::string> walled;
    for (std::size_t i = first; i <= last; ++i) {
        if (is_open(*scene.stage.map, point(i).at.position)) continue;
        point(i).is_suspect = true;
        walled.push_back(point(i).name);
    }
    if (!walled.empty()) return fmt::format("{} {} is in a wall", noun, fmt::join(walled, " and "));
    for (std::size_t i = first; i <= last; ++i) point(i).is_suspect = true;
    return fmt::format("between {}s {} and {}", noun, point(first).name, point(last).name);
}

}  // namespace

Findings findings_of(const Scene& scene, const Json& camera) {
    Findings findings{camera.contains("path")
                          ? path_points(camera["path"]["points"], *scene.motion.course)
                          : key_points(scene.motion)};
    if (!scene.noclip) findings.collisions = collision_runs(scene);
    if (findings.points.empty()) return findings;
    for (CollisionRun& run : findings.collisions) run.blame = blame(run, scene, findings.points);
    return findings;
}

std::string collision_text(const CollisionRun& run, double fps) {
    return fmt::format("{:.2f} s, frame {}, at ({:.2f}, {:.2f}){}{}", run.first_frame / fps,
                       run.first_frame, run.places.front().x, run.places.front().y,
                       run.blame.empty() ? "" : ": ", run.blame);
}

}  // namespace rayreel
