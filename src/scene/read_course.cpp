#include "scene/read_course.hpp"

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "motion/key_script.hpp"
#include "scene/values.hpp"
#include "world/collision.hpp"

namespace rayreel {

namespace {

std::vector<Waypoint> wall_crossings(const Course& course, const Map& map) {
    Collider collider(map, {});
    std::vector<Waypoint> crossings;
    // A path may start and end against a wall, and rest there.
    const auto is_at = [&](std::size_t i, const Waypoint& end) {
        return length(course.waypoints[i].position - end.position) < 1e-6;
    };
    std::size_t first = 1;
    std::size_t last = course.waypoints.size() - 1;
    while (first < last && is_at(first, course.waypoints.front())) ++first;
    while (last > first && is_at(last - 1, course.waypoints.back())) --last;
    for (std::size_t i = first; i <= last; ++i) {
        const Waypoint& from = course.waypoints[i - 1];
        const Waypoint& to = course.waypoints[i];
        if (from.position == to.position) continue;
        constexpr double kNudge = 1e-7;
        const Segment whole{from.position, to.position};
        const Segment leg{i == first ? whole.at(kNudge) : whole.start,
                          i == last ? whole.at(1 - kNudge) : whole.end};
        if (const auto share = collider.first_crossing(leg)) {
            crossings.push_back({maths::lerp(from.seconds, to.seconds, *share), leg.at(*share)});
        }
    }
    return crossings;
}

std::vector<PathStop> stops_of(const Json& points) {
    std::vector<PathStop> stops(points.size());
    for (std::size_t i = 0; i < stops.size(); ++i) {
        if (points[i].contains("t")) stops[i].arrival = points[i]["t"].get<double>();
        if (points[i].contains("hold")) stops[i].hold = points[i]["hold"].get<double>();
    }
    if (std::ranges::none_of(stops, &PathStop::is_timed)) stops.clear();
    return stops;
}

Course with_digest(Course course) {
    Digest digest;
    add_keyframes(digest.add(course.is_closed).add_list(course.waypoints), course.angles);
    course.digest = digest.value();
    return course;
}

std::string members_as_text(const Json& object, std::initializer_list<const char*> names) {
    std::string text;
    for (const char* name : names) text += member_of(object, name).dump() + ',';
    return text;
}

/// A route is found before the scene has a length, so it takes all heights from the first frame.
Walker route_walker(const Motion& motion) {
    Walker walker = walker_at(heights_of(motion), 0);
    walker.z.reset();
    walker.flies = false;
    return walker;
}

/// All of `motion` that a key script or a route on `map` depends on.
std::string heights_as_text(const Map& map, const Motion& motion) {
    if (!has_heights(map)) return "";
    const Motion heights = heights_of(motion);
    Digest digest;
    add_body(digest, heights.body);
    digest.add(heights.still.camera.eye_height, heights.still.camera.z)
        .add_list(heights.still.world.levels);
    if (!heights.tracks.empty()) digest.add(heights.fps, heights.frames);
    for (const Track& track : heights.tracks) add_track(digest, track);
    return std::to_string(digest.value());
}

Course read_keys(const Json& camera, const Map& map, const Motion& motion) {
    for (const char* name : {"x", "y", "angle"}) {
        if (camera[name].is_number()) continue;
        throw InputError("camera.{}: expected a plain number, where camera.keys starts, found {}",
                         name, summary_of(camera[name]));
    }
    const Json& keys = camera["keys"];
    KeyScript script{{}, keys["moveSpeed"], keys["turnSpeed"], keys["radius"]};
    for (const Json& press : keys["script"]) {
        HeldKeys held = HeldKeys::parse(press[0].get_ref<const std::string&>());
        // The keys mean the viewer's right, which is the other way round where y points up.
        if (map.y_is_up()) held = {held.forward, -held.rightward, -held.turn};
        script.presses.push_back({held, press[1]});
    }
    const Motion heights = heights_of(motion);
    script.walker_at = [&](double seconds) { return walker_at(heights, seconds * heights.fps); };
    const Pose start{point_of(camera), camera["angle"]};
    return at_place("camera.keys",
                    [&] { return play(script, start, camera["noclip"] == true ? nullptr : &map); });
}

}  // namespace

double script_seconds(const Json& camera) {
    double seconds = 0;
    for (const Json& press : camera["keys"]["script"]) seconds += press[1].get<double>();
    if (seconds > limits::kScriptSeconds) {
        throw InputError("camera.keys: the script lasts {} s, longer than the limit of {} s",
                         seconds, limits::kScriptSeconds);
    }
    return seconds;
}

std::shared_ptr<const CameraPath> CourseReader::line(const Json& camera, const SharedMap& map,
                                                     const Motion& motion) {
    const Json& path = camera["path"];
    const std::string key =
        members_as_text(path, {"points", "smooth", "closed", "route", "radius", "turnRadius"}) +
        heights_as_text(*map, motion);
    return lines_.get({map, key}, [&] {
        PathShape shape{points_of(path["points"]), path["smooth"], path["closed"], path["route"]};
        if (path.contains("radius")) shape.radius = path["radius"].get<double>();
        shape.turn_radius = path["turnRadius"];
        shape.stops = stops_of(path["points"]);
        return at_place("camera.path",
                        [&] { return CameraPath(std::move(shape), *map, route_walker(motion)); });
    });
}

double CourseReader::path_seconds(const Json& camera, const SharedMap& map, const Motion& motion,
                                  double speed) {
    return line(camera, map, motion)->seconds_at(speed);
}

std::shared_ptr<const Course> CourseReader::path(const Json& camera, const SharedMap& map,
                                                 const Motion& motion, double seconds) {
    const std::string key = fmt::format("{}{},{}", members_as_text(camera, {"path", "noclip"}),
                                        seconds, heights_as_text(*map, motion));
    return courses_.get({map, key}, [&] {
        const auto way = line(camera, map, motion);
        Course course = at_place("camera.path", [&] { return way->course(seconds); });
        if (camera["noclip"] == false && !has_heights(*map))
            course.crossings = wall_crossings(course, *map);
        return with_digest(std::move(course));
    });
}

std::shared_ptr<const Course> CourseReader::keys(const Json& camera, const SharedMap& map,
                                                 const Motion& motion) {
    return courses_.get({map, members_as_text(camera, {"keys", "noclip", "x", "y", "angle"}) +
                                  heights_as_text(*map, motion)},
                        [&] { return with_digest(read_keys(camera, *map, motion)); });
}

std::shared_ptr<const PoseLog> CourseReader::poses(const Json& camera, double fps) {
    const Path path = Assets::locate(assets_.folder(), camera["poses"].get<std::string>());
    const auto read = [&] {
        const Bytes file = assets_.read(path);
        PoseLog log = at_place(path.string(), [&] { return read_pose_log(text_of(file), fps); });
        log.course = with_digest(std::move(log.course));
        return log;
    };
    return at_place("camera.poses", [&] { return logs_.get({path, fps}, read); });
}

}  // namespace rayreel
