#include "scene/read_course.hpp"

#include "base/errors.hpp"
#include "base/maths.hpp"
#include "motion/key_script.hpp"
#include "scene/values.hpp"
#include "world/collision.hpp"

namespace rayreel {

namespace {

std::vector<Waypoint> wall_crossings(const Course& course, const Map& map) {
    Collider collider(map);
    std::vector<Waypoint> crossings;
    for (std::size_t i = 1; i < course.waypoints.size(); ++i) {
        const Waypoint& from = course.waypoints[i - 1];
        const Waypoint& to = course.waypoints[i];
        // A path may start and end against a wall.
        constexpr double kNudge = 1e-7;
        const Segment whole{from.position, to.position};
        const Segment leg{i == 1 ? whole.at(kNudge) : whole.start,
                          i + 1 == course.waypoints.size() ? whole.at(1 - kNudge) : whole.end};
        if (const auto share = collider.first_crossing(leg)) {
            crossings.push_back({maths::lerp(from.seconds, to.seconds, *share), leg.at(*share)});
        }
    }
    return crossings;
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

Course read_keys(const Json& camera, const Map& map) {
    for (const char* name : {"x", "y", "angle"}) {
        if (camera[name].is_number()) continue;
        throw InputError("camera.{}: expected a plain number, where camera.keys starts, found {}",
                         name, summary_of(camera[name]));
    }
    const Json& keys = camera["keys"];
    KeyScript script{{}, keys["moveSpeed"], keys["turnSpeed"], keys["radius"]};
    for (const Json& press : keys["script"]) {
        script.presses.push_back(
            {HeldKeys::parse(press[0].get_ref<const std::string&>()), press[1]});
    }
    const Pose start{point_of(camera), camera["angle"]};
    return at_place("camera.keys",
                    [&] { return play(script, start, camera["noclip"] == true ? nullptr : &map); });
}

}  // namespace

std::shared_ptr<const CameraPath> CourseReader::line(const Json& camera, const SharedMap& map) {
    const Json& path = camera["path"];
    return lines_.get({map, members_as_text(path, {"points", "smooth", "closed", "route"})}, [&] {
        return at_place("camera.path", [&] {
            return CameraPath(
                {points_of(path["points"]), path["smooth"], path["closed"], path["route"]}, *map);
        });
    });
}

double CourseReader::path_length(const Json& camera, const SharedMap& map) {
    return line(camera, map)->length();
}

std::shared_ptr<const Course> CourseReader::path(const Json& camera, const SharedMap& map,
                                                 double seconds) {
    const std::string key =
        fmt::format("{}{}", members_as_text(camera, {"path", "noclip"}), seconds);
    return courses_.get({map, key}, [&] {
        Course course = line(camera, map)->course(seconds);
        if (camera["noclip"] == false) course.crossings = wall_crossings(course, *map);
        return with_digest(std::move(course));
    });
}

std::shared_ptr<const Course> CourseReader::keys(const Json& camera, const SharedMap& map) {
    return courses_.get({map, members_as_text(camera, {"keys", "noclip", "x", "y", "angle"})},
                        [&] { return with_digest(read_keys(camera, *map)); });
}

}  // namespace rayreel
